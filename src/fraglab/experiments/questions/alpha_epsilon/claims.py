"""The range of the score over alpha and epsilon, against that over gamma and lambda."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from fraglab.experiments.questions.contrasts import Contrast, Estimate
from fraglab.experiments.sarsa.claims import CELL, KILLS, learning_games
from fraglab.stats.evidence import Evidence, Finding
from fraglab.stats.intervals import Array, estimate
from fraglab.study.roles import answer

RANGE_LEAD = Contrast(
    "range_lead", "Range over α and ε minus that over γ and λ", "kills minus deaths"
)


def cell_scores(evidence: Evidence) -> list[pd.DataFrame]:
    """Kills minus deaths by run and cell: over alpha and epsilon, and over gamma and lambda."""
    rates = evidence.rows("question_rates").pivot(
        index="run", columns=["alpha", "epsilon"], values=KILLS
    )
    grid = learning_games(evidence).pivot(index="run", columns=CELL, values=KILLS)
    return [rates, grid.head(len(rates))]


@answer
def ranges(evidence: Evidence) -> Iterator[Estimate]:
    def spread(sample: Array) -> Array:
        return np.asarray(np.ptp(sample.mean(axis=1), axis=1))

    rates, grid = cell_scores(evidence)
    interval = estimate(lambda a, b: spread(a) - spread(b), rates, grid, seed=evidence.seed)
    first, second = (float(np.ptp(each.mean())) for each in (rates, grid))
    yield RANGE_LEAD(Finding(interval, len(rates), first, second))
