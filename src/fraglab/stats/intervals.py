"""Bootstrap intervals. The unit of replication is a run, so every sample has one row a run."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import ArrayLike, NDArray

from fraglab.stats.verdicts import ROUNDING

Array = NDArray[np.float64]

ALPHA = 0.05
RESAMPLES = 20_000
_VALUES_AT_ONCE = 60_000  # few enough for the processor's cache, however many runs there are


class Interval(NamedTuple):
    """An estimate and its 95% interval. What the data leave undefined is NaN."""

    estimate: float
    low: float = np.nan
    high: float = np.nan

    def columns(self) -> dict[str, float]:
        """The three values under their names in the tables."""
        return {"estimate": self.estimate, "ci_low": self.low, "ci_high": self.high}


class Bootstrap(NamedTuple):
    """A statistic, its value in each resample, and the number of runs in its smallest sample."""

    value: float
    resampled: Array
    runs: int

    def interval(self) -> Interval:
        """The expanded percentile interval.

        It widens the percentiles as Student's t widens the normal interval, since plain
        percentiles cover only about 90% at ten runs. Runs without any spread get no interval:
        they do not show that every run would score alike.
        """
        runs, values = self.runs, self.resampled
        if not len(values):
            return Interval(self.value)
        student = scipy.stats.t.ppf(ALPHA / 2, runs - 1)
        tail = scipy.stats.norm.cdf(np.sqrt(runs / (runs - 1)) * student)
        undefined = np.isnan(values)  # such a resample could lie in either tail
        low = np.quantile(np.where(undefined, -np.inf, values), tail, method="lower")
        high = np.quantile(np.where(undefined, np.inf, values), 1 - tail, method="higher")
        if not np.isfinite([low, high]).all() or high - low <= ROUNDING * abs(self.value):
            return Interval(self.value)
        return Interval(self.value, float(low), float(high))

    def minus(self, other: "Bootstrap") -> "Bootstrap":
        """The difference from a statistic of other samples, resampled with another seed."""
        both = min(len(self.resampled), len(other.resampled))
        differences = self.resampled[:both] - other.resampled[:both]
        return Bootstrap(self.value - other.value, differences, min(self.runs, other.runs))


def estimate(statistic: Callable[..., Array], *samples: ArrayLike, seed: int = 1) -> Interval:
    """A statistic of independent samples, with its bootstrap interval.

    A sample has shape (runs,) or (runs, columns), and whole rows are resampled. `statistic`
    gets each sample with a leading axis of resamples, and returns one value a resample.
    """
    return bootstrap(statistic, *samples, seed=seed).interval()


def bootstrap(
    statistic: Callable[..., Array], *samples: ArrayLike, seed: int = 1, resample: bool = True
) -> Bootstrap:
    """The resampling behind `estimate`. One run, or an undefined statistic, gives no resamples."""
    arrays = [np.asarray(sample, dtype=float) for sample in samples]
    runs = min(len(array) for array in arrays)
    value = float(statistic(*(array[np.newaxis] for array in arrays))[0]) if runs else np.nan
    if runs == 1 or not np.isfinite(value) or not resample:
        return Bootstrap(value, np.empty(0), runs)

    generators = np.random.default_rng(seed).spawn(len(arrays))
    batch = max(1, _VALUES_AT_ONCE // sum(array.size for array in arrays))
    values = np.empty(RESAMPLES)
    for first in range(0, RESAMPLES, batch):
        size = min(batch, RESAMPLES - first)
        resamples = (
            array.take(generator.integers(len(array), size=(size, len(array))), axis=0)
            for array, generator in zip(arrays, generators, strict=True)
        )
        values[first : first + size] = statistic(*resamples)
    return Bootstrap(value, values, runs)


def mean_interval(values: ArrayLike, seed: int = 1) -> Interval:
    """The mean over runs, with its interval."""
    return estimate(lambda sample: sample.mean(axis=1), values, seed=seed)


def share_interval(values: ArrayLike, seed: int = 1) -> Interval:
    """The mean over runs of a value from 0 to 1, with an interval even if all runs are alike.

    The exact binomial limit then bounds the share of runs that could differ, which could lie
    anywhere from 0 to 1.
    """
    interval, runs = mean_interval(values, seed), np.size(values)
    if runs < 2 or not np.isnan(interval.low):
        return interval
    share, alike = interval.estimate, (ALPHA / 2) ** (1 / runs)
    return Interval(share, share * alike, share * alike + 1 - alike)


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
