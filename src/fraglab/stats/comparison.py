"""Comparing two sets of runs: the difference, its test, and the chance that one run wins."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from fraglab.stats.intervals import ALPHA, Array, Interval, estimate
from fraglab.stats.verdicts import MINIMUM_RUNS, ROUNDING, verdict
from fraglab.support.arguments import checked_seed
from fraglab.support.errors import InputError


class Comparison(NamedTuple):
    """How one set of runs differs from another; see `compare`."""

    difference: float
    ci_low: float
    ci_high: float
    p_value: float
    superiority: float
    runs: int

    @property
    def interval(self) -> Interval:
        return Interval(self.difference, self.ci_low, self.ci_high)

    @property
    def outcome(self) -> str:
        """`higher` or `lower` if the interval excludes zero, and otherwise `inconclusive`.

        A bootstrap of a few runs is too narrow, so there the test must agree with it.
        """
        if self.runs >= MINIMUM_RUNS or self.p_value < ALPHA:
            if self.ci_low > 0:
                return "higher"
            if self.ci_high < 0:
                return "lower"
        return "inconclusive"

    @property
    def verdict(self) -> str:
        """The study's verdict on the claim that the first set has the higher mean."""
        return verdict(self.interval, ">", 0, self.runs)


def compare(a: ArrayLike, b: ArrayLike, paired: bool = False, seed: int = 1) -> Comparison:
    """Compare two sets of runs by the study's statistics. Each holds one score a run.

    The result has the `difference` of the means (`a` minus `b`), its 95% bootstrap interval
    (`ci_low`, `ci_high`), the two-sided `p_value` of Welch's test, the probability of
    `superiority` (that a run of `a` beats a run of `b`, a tie counting half), the smaller number
    of `runs`, the `outcome` (higher, lower or inconclusive), and the study's `verdict` on the
    claim "`a` is higher". With `paired`, `a[i]` and `b[i]` belong
    together, and the interval, the t-test and the superiority are those of their differences.

    With a single run on either side, the interval and the p-value are NaN.
    """
    first, second, seed = _scores(a, "a"), _scores(b, "b"), checked_seed(seed)
    if paired not in (True, False):
        raise InputError(f"compare: paired is True or False, not {paired!r}")
    noise = ROUNDING * max(np.abs(first).max(), np.abs(second).max())
    if paired:
        if len(first) != len(second):
            raise InputError(
                f"compare: paired runs come in pairs, but a has {len(first)} and b {len(second)}"
            )
        first, second = first - second, np.zeros(len(first))
    if np.ptp(np.concatenate([first, second])) <= noise:
        first, second = np.zeros(len(first)), np.zeros(len(second))
    interval = estimate(lambda x, y: x.mean(axis=1) - y.mean(axis=1), first, second, seed=seed)
    runs = min(len(first), len(second))
    return Comparison(*interval, _welch_p(first, second), superiority(first, second), runs)


def superiority(first: Array, second: Array) -> float:
    """The probability that a run of `first` beats a run of `second`, a tie counting half."""
    wins = stats.mannwhitneyu(first, second, method="asymptotic").statistic
    return float(wins / (len(first) * len(second)))


def _scores(values: ArrayLike, name: str) -> Array:
    try:
        scores = np.asarray(values, dtype=float)
    except (TypeError, ValueError):
        raise InputError(f"compare: {name} must hold numbers, one score a run") from None
    if scores.ndim != 1:
        raise InputError(
            f"compare: {name} has shape {scores.shape}; pass one column, with one score a run"
        )
    if scores.size == 0:
        raise InputError(f"compare: {name} is empty; it needs one score a run")
    if not np.isfinite(scores).all():
        raise InputError(f"compare: {name} holds NaN or infinity; drop or mend those runs")
    return scores


def _welch_p(first: Array, second: Array) -> float:
    if min(len(first), len(second)) < 2:
        return np.nan
    if np.ptp(first) == np.ptp(second) == 0:
        return float(first[0] == second[0])
    summaries = [(x.mean(), x.std(ddof=1), len(x)) for x in (first, second)]
    return float(stats.ttest_ind_from_stats(*summaries[0], *summaries[1], equal_var=False).pvalue)


def holm(p_values: ArrayLike) -> Array:
    """Holm's adjustment over the p-values that exist; NaN stays NaN."""
    from statsmodels.stats.multitest import multipletests  # slow to import, and seldom needed

    adjusted = np.array(p_values, dtype=float)
    tested = ~np.isnan(adjusted)
    if tested.any():
        adjusted[tested] = multipletests(adjusted[tested], method="holm")[1]
    return adjusted
