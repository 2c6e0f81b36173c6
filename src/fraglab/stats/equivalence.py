"""Test that several conditions are alike. Failing to find a difference does not show that."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy

from fraglab.stats.intervals import ALPHA, Array, Interval


class Equivalence(NamedTuple):
    largest: Interval
    p_value: float


def equivalence(groups: Sequence[Array], margin: float) -> Equivalence:
    """The largest difference between the means of two groups, and whether all are within `margin`.

    The upper limit is the smallest margin at which every pair passes Welch's two one-sided tests,
    and the p-value is the largest of those tests'. Every pair must pass, so they need no
    adjustment. The lower limit is the largest difference that Bonferroni's simultaneous 95%
    intervals guarantee. So the usual rule for a verdict applies to these limits.
    """
    means = np.array([group.mean() for group in groups])
    runs = np.array([len(group) for group in groups])
    if runs.min() < 2:
        return Equivalence(Interval(float(np.ptp(means))), np.nan)

    i, j = np.triu_indices(len(groups), k=1)
    gaps = np.abs(means[i] - means[j])
    # The floor lets constant groups pass through the same formulas.
    variances = np.maximum([group.var(ddof=1) for group in groups], 1e-60) / runs
    errors = np.sqrt(variances[i] + variances[j])
    freedom = errors**4 / (variances[i] ** 2 / (runs[i] - 1) + variances[j] ** 2 / (runs[j] - 1))
    t = scipy.stats.t(freedom)

    low = max(0.0, (gaps - t.isf(ALPHA / 2 / len(gaps)) * errors).max())
    high = (gaps + t.isf(ALPHA) * errors).max()
    p_value = t.sf((margin - gaps) / errors).max()
    return Equivalence(Interval(float(gaps.max()), float(low), float(high)), float(p_value))


def limit_without_effect(groups: Sequence[Array]) -> float:
    """About the upper limit that `equivalence` would give if all the groups had one true mean."""
    error = np.sqrt(np.mean([group.var(ddof=1) / len(group) for group in groups]))
    count = len(groups)
    # Blom's approximation.
    expected_range = 2 * scipy.stats.norm.ppf((count - 0.375) / (count + 0.25))
    return float(error * (expected_range + np.sqrt(2) * scipy.stats.norm.isf(ALPHA)))
