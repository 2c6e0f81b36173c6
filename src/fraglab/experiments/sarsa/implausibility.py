"""How far our games are from the published ones, by the plan's measure."""

import numpy as np
from numpy.typing import ArrayLike

IMPLAUSIBLE = 3.0


def implausibility(ours: ArrayLike, theirs: ArrayLike) -> float:
    """The gap between two samples' means, over the root of their summed squared standard errors."""
    first, second = (np.asarray(sample, float) for sample in (ours, theirs))
    if min(len(first), len(second)) < 2:
        return float("nan")
    error = np.sqrt(first.var(ddof=1) / len(first) + second.var(ddof=1) / len(second))
    return float(abs(first.mean() - second.mean()) / error)
