"""How fast a run of the evolution strategy learns."""

from typing import Any

import numpy as np

from fraglab.stats.evidence import Evidence, NotRun
from fraglab.stats.intervals import Array, ratio

EARLY, LATE = 20, 100  # generations
TESTED, TRAINED = "test_fitness", "best_train_fitness"


def fitness_gains(evidence: Evidence, table: str, score: str, **labels: Any) -> Array:
    """Each run's gain in a score over generation 0, by generations 20 and 100."""
    curves = evidence.rows(table, **labels)
    fitness = curves.pivot(index="run", columns="generation", values=score)
    wanted = fitness.reindex(columns=[0, EARLY, LATE]).to_numpy(dtype=float)
    # Leaving out the runs that stopped early would keep only the slow learners.
    if np.isnan(wanted).any():
        raise NotRun(f"not every run went on to generation {LATE}")
    return wanted[:, 1:] - wanted[:, :1]


def early_shares(evidence: Evidence, table: str, **labels: Any) -> Array:
    """The share of each run's gain in training that generation 20 has reached; NaN without gain."""
    return ratio(*fitness_gains(evidence, table, TRAINED, **labels).T)
