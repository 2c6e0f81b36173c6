"""What as many games as the paper's must show to look like them. The rules are the plan's."""

import numpy as np

from fraglab.experiments.sarsa.analysis import anova
from fraglab.experiments.sarsa.claims import CELL, KILLS, REWARD, learning_games, pair_correlations
from fraglab.plan import threshold
from fraglab.stats.evidence import Evidence
from fraglab.stats.intervals import ALPHA
from fraglab.study.roles import single_runs

GRID_RUNS, RANDOM_GAMES = 2, 5  # what the paper played


@single_runs("D1", score=KILLS)
@single_runs("D2", score=REWARD)
def learning_wins(evidence: Evidence, score: str) -> np.ndarray:
    grids = learning_games(evidence).groupby("run")[score].mean().to_numpy()
    random = evidence.rows("sarsa_games", policy="random")[score].to_numpy()
    units = min(len(grids) // GRID_RUNS, len(random) // RANDOM_GAMES)
    learned, chance = (
        games[: units * size].reshape(units, size).mean(axis=1)
        for games, size in ((grids, GRID_RUNS), (random, RANDOM_GAMES))
    )
    return np.asarray(learned > chance)


@single_runs("D3")
@single_runs("D3b")
def finds_no_effect(evidence: Evidence) -> list[bool]:
    games = learning_games(evidence)
    pairs = (pair for _, pair in games.groupby(games["run"] // GRID_RUNS))
    tests = (anova(pair, KILLS) for pair in pairs if pair["run"].nunique() == GRID_RUNS)
    return [bool(each) and all(each.get(name, 1) >= ALPHA for name in CELL) for each in tests]


@single_runs("D5")
def barely_correlate(evidence: Evidence) -> np.ndarray:
    return np.asarray(pair_correlations(evidence)[0] < threshold("D5"))


@single_runs("D5b")
def correlate_by_chance(evidence: Evidence) -> np.ndarray:
    return pair_correlations(evidence)[1] >= ALPHA
