"""What an analysis of variance can detect in a balanced grid."""

import numpy as np
import scipy

from fraglab.stats.intervals import ALPHA, Array

POWER = 0.8


def power(level_means: Array, games: int, cells: int, sd: float) -> float:
    """The chance that the F-test of one factor finds these true means, in a balanced grid."""
    freedom = (len(level_means) - 1, games - cells)
    # SciPy's distribution misbehaves at zero and far out, where the power is flat anyway.
    noncentrality = np.clip(games * level_means.var() / sd**2, 1e-12, 1e3)
    return float(scipy.stats.ncf.sf(scipy.stats.f.isf(ALPHA, *freedom), *freedom, noncentrality))


def hardest_means(levels: int) -> Array:
    """The means with a range of 1 that are hardest to detect: two at the ends, the rest midway."""
    return np.array([-0.5, 0.5, *np.zeros(levels - 2)])


def detectable_difference(levels: int, games: int, cells: int, sd: float) -> float:
    """The smallest range of a factor's means that is found with 80% power, however they lie."""
    shape = hardest_means(levels)
    return sd * scipy.optimize.brentq(
        lambda gap: power(gap * shape, games, cells, 1) - POWER, 0, 100
    )
