"""The two algorithms against pymoo, known optima and known distributions."""

from functools import partial

import numpy as np
import pytest
from pymoo.operators.survival.rank_and_crowding.metrics import calc_crowding_distance
from pymoo.util.nds.non_dominated_sorting import NonDominatedSorting
from scipy import stats

from fraglab.evolve.genes import Segment, mutate, random_genomes
from fraglab.evolve.nsga2 import Nsga2, crowding, front, ranks
from fraglab.evolve.strategy import EvolutionStrategy
from fraglab.portable.rng import Generator


def add_ten(parents, rng):
    return parents + 10


def numbered(count):
    return np.arange(count, dtype=np.float32)[:, None]


def test_each_network_starts_and_mutates_by_its_own_distribution():
    genes = [Segment(30, 0.1, "cauchy", 0.01), Segment(50, 1.0, "normal", 0.1)]
    first = random_genomes(genes, 200, Generator(1))
    steps = mutate(genes, first, Generator(2)) - first
    assert first.dtype == steps.dtype == np.float32
    for sample, expected in [
        (first[:, :30], stats.uniform(-0.1, 0.2)),
        (first[:, 30:], stats.uniform(-1, 2)),
        (steps[:, :30], stats.cauchy(0, 0.01)),
        (steps[:, 30:], stats.norm(0, 0.1)),
    ]:
        assert stats.kstest(sample.ravel(), expected.cdf).pvalue > 0.001


def test_strategy_keeps_the_best_of_parents_and_children():
    strategy = EvolutionStrategy(numbered(3), add_ten, Generator(1))
    assert strategy.ask().ravel().tolist() == [0, 1, 2]
    strategy.tell(np.array([1.0, 5.0, 3.0]))
    assert strategy.ask().ravel().tolist() == [11, 12, 10]
    strategy.tell(np.array([4.0, 0.0, 5.0]))
    assert strategy.genomes.ravel().tolist() == [1, 10, 11]
    assert strategy.scores.tolist() == [5, 5, 4]
    assert strategy.generation == 1


def test_rescored_parents_lose_their_lucky_scores():
    strategy = EvolutionStrategy(numbered(2), add_ten, Generator(1), rescore_parents=True)
    strategy.ask()
    strategy.tell(np.array([9.0, 1.0]))
    assert strategy.ask().ravel().tolist() == [0, 1, 10, 11]
    strategy.tell(np.array([0.0, 2.0, 1.0, 3.0]))
    assert strategy.genomes.ravel().tolist() == [11, 1]


def test_only_a_new_record_is_an_improvement():
    strategy = EvolutionStrategy(numbered(1), add_ten, Generator(1), rescore_parents=True)
    stalled = []
    for best in [1, 1, 3, 2, 2.5, 3, 4]:
        strategy.tell(np.full(len(strategy.ask()), best))
        stalled.append(strategy.stalled)
    assert stalled == [0, 1, 0, 1, 2, 3, 0]


def test_strategy_finds_the_centre_of_a_sphere():
    genes = [Segment(5, 1.0, "normal", 0.05)]
    first = random_genomes(genes, 25, Generator(1))
    strategy = EvolutionStrategy(first, partial(mutate, genes), Generator(2))
    for _ in range(200):
        strategy.tell(-((strategy.ask() - 2) ** 2).sum(axis=1))
    assert strategy.genomes[0] == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize("scores", [[1.0, np.nan], [1.0, np.inf], [1.0]])
def test_unusable_scores_are_refused(scores):
    strategy = EvolutionStrategy(numbered(2), add_ten, Generator(1))
    strategy.ask()
    with pytest.raises(ValueError, match="finite scores for each of the 2"):
        strategy.tell(np.array(scores))


@pytest.mark.parametrize("objectives", [2, 3])
@pytest.mark.parametrize("levels", [2, 5, 10**9], ids=["mostly ties", "ties", "no ties"])
def test_ranks_match_pymoo(objectives, levels):
    for seed in range(20):
        points = np.random.default_rng(seed).integers(levels, size=(1 + 5 * seed, objectives)) * 1.0
        _, expected = NonDominatedSorting().do(-points, return_rank=True)
        assert ranks(points).tolist() == expected.tolist()


@pytest.mark.parametrize("objectives", [2, 3])
def test_crowding_matches_pymoo_in_every_front(objectives):
    points = np.random.default_rng(1).normal(size=(200, objectives))
    rank = ranks(points)
    distances = crowding(points, rank)
    for level in np.flatnonzero(np.bincount(rank) > 1):
        # pymoo averages over the objectives where Deb et al. add.
        expected = calc_crowding_distance(-points[rank == level]) * objectives
        assert distances[rank == level] == pytest.approx(expected)


def test_a_front_is_distinct_and_ordered_by_the_first_objective():
    points = np.array([[1, 3], [2, 2], [0, 0], [3, 1], [2, 2], [3, 0], [1, 3]], float)
    assert front(points).tolist() == [3, 1, 0]
    assert front(np.zeros((4, 3))).tolist() == [0]


def test_tournaments_favour_rank_then_crowding():
    # The two ends of the front, its middle, and a dominated point.
    points = np.array([[0, 0], [2, 2], [3, 1], [1, 3]], float)
    nsga = Nsga2(numbered(4), add_ten, Generator(1), objectives=2)
    nsga.ask()
    nsga.tell(points)
    parents = np.concatenate([nsga.ask().ravel() - 10 for _ in range(2000)]).astype(int)
    dominated, middle, *ends = np.bincount(parents) / len(parents)
    assert [dominated, middle, sum(ends)] == pytest.approx([1 / 16, 3 / 16, 12 / 16], abs=0.015)


def test_a_watched_score_guides_nothing():
    nsga = Nsga2(numbered(1), add_ten, Generator(1), objectives=2)
    for scores in ([1, 1, 0], [0, 1, 99]):
        nsga.ask()
        nsga.tell(np.array([scores], float))
    assert nsga.scores.tolist() == [[1, 1, 0]]


def test_nsga2_drifts_across_a_plateau():
    nsga = Nsga2(numbered(10), add_ten, Generator(1), objectives=2)
    for _ in range(20):
        nsga.tell(np.zeros((len(nsga.ask()), 2)))
    assert nsga.genomes.min() >= 10


def test_nsga2_reaches_the_front_of_zdt1():
    def zdt1(genomes):
        x = genomes.clip(0, 1).astype(float)
        g = 1 + 9 * x[:, 1:].mean(axis=1)
        return -np.column_stack([x[:, 0], g * (1 - np.sqrt(x[:, 0] / g))])

    genes = [Segment(30, 1.0, "normal", 0.05)]
    first = (random_genomes(genes, 100, Generator(1)) + 1) / 2
    nsga = Nsga2(first, partial(mutate, genes), Generator(2), objectives=2)
    for _ in range(300):
        nsga.tell(zdt1(nsga.ask()))
    f1, f2 = -nsga.scores[front(nsga.scores)].T
    above = f2 - (1 - np.sqrt(f1))  # About 3 in the first population.
    assert above.mean() < 0.005 and above.max() < 0.03
    assert np.diff(np.sort([0, *f1, 1])).max() < 0.06
