"""Intervals, tests and the rule that turns an interval into a verdict.

The unit of replication is a run: every sample here has one row a run.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import stats

from fraglab.analysis.names import MINIMUM_RUNS, Verdict
from fraglab.errors import InputError

Array = NDArray[np.float64]

ALPHA = 0.05
RESAMPLES = 4999
_ROUNDING = 1e-12  # relative; the mean of equal numbers can miss them in its last digits
_VALUES_AT_ONCE = 2_000_000  # keeps the bootstrap's memory the same however many runs there are


class Interval(NamedTuple):
    """An estimate and its 95% interval. What the data leave undefined is NaN."""

    estimate: float
    low: float = np.nan
    high: float = np.nan

    def columns(self) -> dict[str, float]:
        """The three values under their names in the tables."""
        return {"estimate": self.estimate, "ci_low": self.low, "ci_high": self.high}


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
    def verdict(self) -> str:
        """The study's verdict on the claim that the first set has the higher mean."""
        return verdict(self.interval, ">", 0, self.runs)


def estimate(statistic: Callable[..., Array], *samples: ArrayLike, seed: int = 1) -> Interval:
    """A statistic of independent samples, with its bootstrap interval.

    A sample has shape (runs,) or (runs, columns), and whole rows are resampled. `statistic`
    gets each sample with a leading axis of resamples, and returns one value a resample.

    The interval is the expanded percentile interval: it widens the percentiles as Student's t
    widens the normal interval, since plain percentiles cover only about 90% at ten runs.
    """
    arrays = [np.asarray(sample, dtype=float) for sample in samples]
    runs = min(len(array) for array in arrays)
    if runs == 0:
        return Interval(np.nan)
    value = float(statistic(*(array[np.newaxis] for array in arrays))[0])
    if runs == 1 or not np.isfinite(value):
        return Interval(value)

    generators = np.random.default_rng(seed).spawn(len(arrays))
    batch = max(1, _VALUES_AT_ONCE // sum(array.size for array in arrays))
    values = np.empty(RESAMPLES)
    for first in range(0, RESAMPLES, batch):
        size = min(batch, RESAMPLES - first)
        resamples = (
            array[generator.integers(len(array), size=(size, len(array)))]
            for array, generator in zip(arrays, generators, strict=True)
        )
        values[first : first + size] = statistic(*resamples)

    # A resample in which the statistic is undefined could lie in either tail.
    tail = stats.norm.cdf(np.sqrt(runs / (runs - 1)) * stats.t.ppf(ALPHA / 2, runs - 1))
    undefined = np.isnan(values)
    low = np.quantile(np.where(undefined, -np.inf, values), tail, method="lower")
    high = np.quantile(np.where(undefined, np.inf, values), 1 - tail, method="higher")
    if not np.isfinite([low, high]).all():
        return Interval(value)
    return Interval(value, float(low), float(high))


def mean_interval(values: ArrayLike, seed: int = 1) -> Interval:
    """The mean over runs, with its interval."""
    return estimate(lambda sample: sample.mean(axis=1), values, seed=seed)


def ratio(numerator: Array, denominator: Array) -> Array:
    """A quotient that is NaN wherever the denominator is not positive."""
    return numerator / np.where(denominator > 0, denominator, np.nan)


def ratio_of_means(pairs: Array) -> Array:
    """The statistic mean(first column) / mean(second column), for `estimate`."""
    means = pairs.mean(axis=1)
    return ratio(means[:, 0], means[:, 1])


def correlation(first: Array, second: Array) -> Array:
    """Pearson's r along the last axis, and 0 where either side is constant."""
    varies = (np.ptp(first, axis=-1) > 0) & (np.ptp(second, axis=-1) > 0)
    first = first - first.mean(axis=-1, keepdims=True)
    second = second - second.mean(axis=-1, keepdims=True)
    spread = np.sqrt((first**2).sum(axis=-1) * (second**2).sum(axis=-1))
    return np.where(varies, ratio((first * second).sum(axis=-1), spread), 0.0)


def compare(a: ArrayLike, b: ArrayLike, *, paired: bool = False, seed: int = 1) -> Comparison:
    """Compare two sets of runs by the study's statistics. Each holds one score a run.

    The result has the `difference` of the means (`a` minus `b`), its 95% bootstrap interval
    (`ci_low`, `ci_high`), the two-sided `p_value` of Welch's test, the probability of
    `superiority` (that a run of `a` beats a run of `b`, a tie counting half), the smaller number
    of `runs`, and the `verdict` on "`a` is higher". With `paired`, `a[i]` and `b[i]` belong
    together, and the interval, the t-test and the superiority are those of their differences.

    With a single run on either side, the interval and the p-value are NaN.
    """
    first, second = _scores(a, "a"), _scores(b, "b")
    noise = _ROUNDING * max(np.abs(first).max(), np.abs(second).max())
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


def verdict(interval: Interval, side: str, threshold: float, runs: int) -> Verdict:
    """Judge the claim "the quantity is `side` (> or <) `threshold`" by its interval.

    Claims are strict, so the threshold itself lies on the other side.
    """
    if runs < MINIMUM_RUNS:
        return Verdict.TOO_FEW_RUNS
    sign = {">": 1, "<": -1}[side]
    margins = sign * (np.array([interval.low, interval.high]) - threshold)
    margins[np.abs(margins) <= _ROUNDING * abs(threshold)] = 0
    if (margins > 0).all():
        return Verdict.REPLICATED
    if (margins <= 0).all():
        return Verdict.NOT_REPLICATED
    return Verdict.INCONCLUSIVE
