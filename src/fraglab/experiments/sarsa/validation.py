"""How near our games come to the second paper's: the table `validation`."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, REWARD, as_long_as_published
from fraglab.experiments.sarsa.implausibility import IMPLAUSIBLE, implausibility
from fraglab.stats.evidence import Tables
from fraglab.stats.intervals import Array, estimate
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict
from fraglab.study.registry import TABLES

NEAR_RANDOM = 50  # a game with fewer kills minus deaths than this is near random play

# Each takes games by (resample, game).
_STATISTICS: dict[str, Callable[[Array], Array]] = {
    "mean": lambda games: games.mean(axis=1),
    "deviation": lambda games: games.std(axis=1, ddof=int(games.shape[1] > 1)),
    "share near random play": lambda games: (games < NEAR_RANDOM).mean(axis=1),
}
_COMPARED = (
    ("random", "mean", KILLS),
    ("random", "mean", REWARD),
    ("sarsa", "mean", KILLS),
    ("sarsa", "mean", REWARD),
    ("sarsa", "deviation", KILLS),
    ("sarsa", "share near random play", KILLS),
)


def calibration_failed(calibration: pd.DataFrame) -> bool:
    """Whether random play's kills minus deaths are implausible at every skill of opponent."""
    theirs = published.games().query("policy == 'random'")[KILLS]
    levels = calibration.groupby("skill")[KILLS]
    return all(implausibility(games, theirs) >= IMPLAUSIBLE for _, games in levels)


def validation(tables: Tables, seed: int = 1) -> pd.DataFrame:
    """Each statistic of our games beside that of the published ones."""
    games, paper = tables.get("sarsa_games"), published.games()
    rows = []
    if games is not None and as_long_as_published(games):
        for policy, name, score in _COMPARED:
            ours, theirs = (each.loc[each["policy"] == policy, score] for each in (games, paper))
            statistic = _STATISTICS[name]
            rows.append(
                (
                    *(policy, name, score),
                    *(*estimate(statistic, ours, seed=seed), len(ours)),
                    *(*estimate(statistic, theirs, seed=seed), len(theirs)),
                    implausibility(ours, theirs) if name == "mean" else np.nan,
                    _outcome(statistic, ours, theirs, seed),
                )
            )
    return pd.DataFrame(rows, columns=TABLES["validation"].names)


def _outcome(
    statistic: Callable[[Array], Array], ours: pd.Series, theirs: pd.Series, seed: int
) -> str:
    if len(ours) < MINIMUM_RUNS:
        return Verdict.TOO_FEW_RUNS.value
    gap = estimate(lambda a, b: statistic(a) - statistic(b), ours, theirs, seed=seed)
    return "higher" if gap.low > 0 else "lower" if gap.high < 0 else "compatible"
