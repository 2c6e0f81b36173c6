"""One run of NSGA-II, as shooting and deathmatch make it."""

from collections.abc import Sequence

import numpy as np

from fraglab.evolve.nsga2 import Nsga2, front
from fraglab.study.conditions import Arrays
from fraglab.study.trial import Trial, episode_mean

# Testing every generation's leaders would add half to a run's cost.
CHECKPOINT_GENERATIONS = 20


def evolve_front(
    trial: Trial,
    first: np.ndarray,
    generations: int,
    objectives: Sequence[str],
    watched: Sequence[str] = (),
) -> Arrays:
    """Evolve `first` on `objectives`. The `watched` scores are recorded alike but guide nothing.

    The front is the last population's distinct non-dominated members on the selection seeds, by
    falling first objective. Test scores do not filter it again.

    Returns:
        genomes: The front's whole genomes, frozen weights included.
        train_OBJECTIVE, select_SCORE, test_SCORE: Its scores by member, the last two by episode.
        usage: For a hierarchy, each member's `usage` in its test episodes.
        population: The last population's evolved weights.
        training_front_OBJECTIVE: The points of its front by training scores.
        best_train_OBJECTIVE, mean_train_OBJECTIVE, train_front_size: The curves, by generation.
        checkpoints, leader_test_OBJECTIVE: Some generations, and how each objective's best in
            training scored on it in tests.
        still_test_SCORE, train_decisions, select_decisions: The baseline and the costs.
    """
    names = [*objectives, *watched]
    columns = [trial.names.index(name) for name in names]
    count = len(objectives)
    rng = trial.streams.generator("variation")
    nsga = Nsga2(first, trial.mutate, rng, trial.rescore_parents, objectives=count)
    checkpoints = [*range(0, generations, CHECKPOINT_GENERATIONS), generations]
    best, mean, sizes, leader = [], [], [], []
    for generation in range(generations + 1):
        nsga.tell(trial.train(nsga.ask())[:, columns])
        best.append(nsga.scores.max(axis=0))
        mean.append(episode_mean(nsga.scores[None])[0])
        sizes.append(len(front(nsga.scores[:, :count])))
        if generation in checkpoints:
            leaders = zip(nsga.genomes[nsga.scores.argmax(axis=0)], columns, strict=True)
            leader.append([trial.test_mean(genome)[column] for genome, column in leaders])

    selection = trial.select(nsga.genomes)
    members = front(episode_mean(selection)[:, columns[:count]])
    return {
        "genomes": trial.complete(nsga.genomes[members]),
        **trial.named("train", nsga.scores[members], names),
        **trial.named("select", selection[members]),
        **measure_members(trial, nsga.genomes[members]),
        "population": nsga.genomes,
        **trial.named("training_front", nsga.scores[front(nsga.scores[:, :count])], names),
        **trial.named("best_train", np.array(best), names),
        **trial.named("mean_train", np.array(mean), names),
        "train_front_size": np.array(sizes, np.int64),
        "checkpoints": np.array(checkpoints, np.int64),
        **trial.named("leader_test", np.array(leader), names),
        **trial.named("still_test", trial.standing_still()),
        **trial.costs(),
    }


def first_front(trial: Trial, first: np.ndarray, objectives: Sequence[str]) -> Arrays:
    """Generation 0's front, picked and tested by the same rules as the last one.

    Returns:
        initial_select_SCORE, initial_test_SCORE: Its scores, by (member, episode).
    """
    selection = trial.select(first, counted=False)
    members = front(episode_mean(selection)[:, [trial.names.index(name) for name in objectives]])
    return {
        **trial.named("initial_select", selection[members]),
        **trial.named("initial_test", trial.test(first[members])),
    }


def measure_members(trial: Trial, genomes: np.ndarray) -> Arrays:
    """Test scores by (member, episode), and for a hierarchy the behaviours that each one used."""
    if not hasattr(trial.controller, "usage"):
        return trial.named("test", trial.test(genomes))
    scores, counts = [], [np.array(trial.controller.usage)]
    for genome in genomes:
        scores.append(trial.test(genome[None])[0])
        counts.append(np.array(trial.controller.usage))
    return trial.named("test", np.array(scores)) | {"usage": np.diff(counts, axis=0)}
