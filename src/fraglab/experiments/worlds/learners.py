"""What a world's learning games show, beside the second paper's."""

import numpy as np
import pandas as pd
from scipy import stats

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import CELL, KILLS, REWARD, trace_sides
from fraglab.experiments.sarsa.validation import NEAR_RANDOM
from fraglab.experiments.worlds.runs import GRID_RUNS
from fraglab.experiments.worlds.tables import TABLES
from fraglab.stats.comparison import compare
from fraglab.stats.intervals import ALPHA

_REPEATS = 4000  # of the paper's design, to find its power


def statistics(games: pd.DataFrame) -> dict[str, float]:
    """The five statistics of one world's learning games, or of the paper's."""
    long, none = trace_sides(games)
    return {
        f"learner_{KILLS}": games[KILLS].mean(),
        f"learner_{REWARD}": games[REWARD].mean(),
        "learner_deviation": games[KILLS].std(),
        "learner_near_random": (games[KILLS] < NEAR_RANDOM).mean(),
        "learner_contrast": long[KILLS].mean() - none[KILLS].mean(),
    }


def contrast(games: pd.DataFrame, seed: int) -> dict[str, float]:
    """The effect of long traces with its interval, and how often the paper would notice it."""
    sides = trace_sides(games)
    if any(side.empty for side in sides):
        return {}
    found = compare(sides[0][KILLS], sides[1][KILLS], seed=seed)
    generator = np.random.default_rng(seed)
    long, none = (
        np.hstack([generator.choice(cell, (_REPEATS, GRID_RUNS)) for _, cell in cells])
        for cells in (side.groupby(CELL)[KILLS] for side in sides)
    )
    summaries = [
        (each.mean(axis=1), each.std(axis=1, ddof=1), each.shape[1]) for each in (long, none)
    ]
    with np.errstate(invalid="ignore", divide="ignore"):  # all games of a repeat can be equal
        p_values = stats.ttest_ind_from_stats(*summaries[0], *summaries[1], equal_var=False).pvalue
    return {
        "contrast": found.difference,
        "contrast_ci_low": found.ci_low,
        "contrast_ci_high": found.ci_high,
        "paper_power": float(np.mean(p_values < ALPHA)),
    }


def world_predictions(worlds: pd.DataFrame) -> pd.DataFrame:
    """Place each statistic of the paper's learners among those of the worlds of stage 2."""
    rows = []
    for name, theirs in statistics(published.games().query("policy == 'sarsa'")).items():
        if len(values := worlds[name].dropna().astype(float)):
            low, median, high = values.quantile([ALPHA / 2, 0.5, 1 - ALPHA / 2])
            below = ((values < theirs).mean() + (values <= theirs).mean()) / 2
            outcome = "within" if low <= theirs <= high else "missed"
            rows.append((name, theirs, len(values), low, median, high, below, outcome))
    return pd.DataFrame(rows, columns=TABLES["world_predictions"].names)
