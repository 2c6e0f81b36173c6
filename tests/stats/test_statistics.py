"""The statistics, on planted truths and against other libraries' answers."""

from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats as scipy_stats
from statsmodels.stats.weightstats import ttost_ind

import fraglab
from fraglab.stats import comparison, intervals, verdicts
from fraglab.stats.comparison import compare
from fraglab.stats.equivalence import equivalence
from fraglab.stats.intervals import Interval
from fraglab.support.errors import InputError

ALIKE = (0, np.nan, np.nan, 1, 0.5, 10)


@pytest.fixture
def generator():
    return np.random.default_rng(0)


@pytest.fixture
def few_resamples(monkeypatch):
    monkeypatch.setattr(intervals, "RESAMPLES", 999)


def test_compare_finds_a_true_effect(generator):
    a, b = generator.normal(1.5, 1, 30), generator.normal(0, 2, 50)
    result = fraglab.compare(pd.Series(a), list(b))
    assert result.difference == pytest.approx(a.mean() - b.mean())
    assert 0 < result.ci_low < 1.5 < result.ci_high
    assert result.p_value == pytest.approx(scipy_stats.ttest_ind(a, b, equal_var=False).pvalue)
    assert result.superiority == pytest.approx((a[:, None] > b).mean())
    assert (result.runs, result.verdict) == (30, "replicated")
    assert compare(b, a).verdict == "not replicated"


def test_pairing_removes_what_runs_share(generator):
    shared = generator.normal(0, 100, 20)
    a = shared + generator.normal(1, 0.5, 20)
    paired = compare(a, shared, paired=True)
    assert paired.p_value == pytest.approx(scipy_stats.ttest_rel(a, shared).pvalue)
    assert paired.superiority == (a > shared).mean()
    assert (paired.verdict, compare(a, shared).verdict) == ("replicated", "inconclusive")


def test_a_null_effect_is_found_about_as_often_as_the_level_says(generator, few_resamples):
    results = [compare(*generator.normal(size=(2, 30)), seed=trial) for trial in range(600)]
    assert 0.025 < np.mean([result.verdict != "inconclusive" for result in results]) < 0.075
    assert 0.025 < np.mean([result.p_value < 0.05 for result in results]) < 0.075


def test_intervals_cover_at_the_fewest_runs_that_get_a_verdict(generator, few_resamples):
    """Plain percentiles cover about 90% here."""
    samples = generator.normal(size=(1500, verdicts.MINIMUM_RUNS))
    found = [intervals.mean_interval(sample, seed) for seed, sample in enumerate(samples)]
    assert 0.93 < np.mean([low < 0 < high for _, low, high in found]) < 0.97


def test_a_large_sample_gets_the_interval_of_scipys_bootstrap(generator):
    sample = generator.exponential(size=300)
    theirs = scipy_stats.bootstrap((sample,), np.mean, method="percentile", rng=1)
    assert intervals.mean_interval(sample)[1:] == pytest.approx(
        theirs.confidence_interval, abs=0.01
    )


def test_the_bootstrap_depends_on_its_seed_alone(generator, monkeypatch):
    a, b = generator.normal(size=(2, 20))
    first = compare(a, b, seed=5)
    assert compare(a, b, seed=6) != first
    monkeypatch.setattr(intervals, "_VALUES_AT_ONCE", 4000)
    assert compare(a, b, seed=5) == first


@pytest.mark.filterwarnings("error")
def test_degenerate_samples_have_defined_answers():
    np.testing.assert_equal(tuple(compare([1] * 10, [1] * 10)), ALIKE)
    apart = compare([3] * 10, [1] * 12)
    assert 0 < apart.ci_low < 2 < apart.ci_high and 0 < apart.p_value < 0.001
    single = compare([3], [1, 2])
    assert (single.difference, single.superiority, single.verdict) == (1.5, 1, "too few runs")
    assert np.isnan([single.ci_low, single.ci_high, single.p_value]).all()


@pytest.mark.parametrize(
    ("a", "b", "paired"),
    [
        ([1] * 10, [1] * 470 + [0] * 30, False),  # Fisher's exact p is 1
        ([0.0] * 10, [0.0] * 470 + list(np.linspace(1, 2, 30)), False),
        ([1] * 2, [0] * 2, False),
        ([2.5, 3.5, 4.5], [1.5, 2.5, 3.5], True),  # the sign test's p is 0.25
    ],
)
def test_runs_without_spread_prove_no_certainty(a, b, paired):
    result = compare(a, b, paired=paired)
    assert result.outcome == "inconclusive"
    assert result.ci_low < 0 < result.ci_high and result.p_value > 0.1


@pytest.mark.parametrize(("chance", "few", "many"), [(0.94, 10, 500), (0.9, 30, 500), (0.5, 5, 5)])
def test_equal_chances_of_winning_seldom_differ(chance, few, many):
    """The chance of a false finding, summed exactly over the likely numbers of wins."""
    first, second = (scipy_stats.binom.pmf(np.arange(n + 1), n, chance) for n in (few, many))
    false = sum(
        first[i] * second[j]
        for i, j in zip(*np.nonzero(np.outer(first, second) > 2e-3), strict=True)
        if compare(np.arange(few) < i, np.arange(many) < j).outcome != "inconclusive"
    )
    assert false < 0.06


def test_a_share_without_spread_gets_the_exact_binomial_interval():
    for wins in (0, 10):
        exact = scipy_stats.binomtest(wins, 10).proportion_ci()
        assert intervals.share_interval(np.arange(10) < wins)[1:] == pytest.approx(tuple(exact))
    assert np.isnan(intervals.mean_interval([1] * 10)[1:]).all()


def test_series_are_paired_by_their_index_or_refused():
    b = pd.Series(np.arange(12) * 10.0)
    a = b + [0.95, 1.05] * 6
    assert compare(a, b[::-1], paired=True) == compare(a.to_numpy(), b.to_numpy(), paired=True)
    assert compare(a, b[::-1], paired=True).outcome == "higher"
    for index in (range(12, 24), [0, 0, *range(2, 12)]):
        with pytest.raises(InputError, match="paired by their index"):
            compare(a, b.set_axis(index), paired=True)


def test_large_whole_numbers_keep_their_differences():
    small = np.arange(12)
    assert compare(small + 9 + 10**15, small + 10**15) == compare(small + 9, small)


def test_a_ratio_whose_denominator_may_vanish_has_no_interval():
    pairs = np.column_stack([np.ones(10), [1, -1] * 4 + [1, 1]])
    interval = intervals.estimate(intervals.ratio_of_means, pairs)
    assert interval.estimate == pytest.approx(5)
    assert verdicts.verdict(interval, ">", 0, 10) == "inconclusive"


@pytest.mark.parametrize(
    ("a", "message"),
    [
        ([], "a is empty"),
        ([1, np.nan], "a holds NaN"),
        (["1", "2"], "must hold numbers"),
        (pd.Series([1, pd.NA], dtype="Int64"), "NaN|missing"),
        (np.ma.masked_less([1, -999], 0), "masked"),
        ([2**53 + 1, 0], "beyond 2"),
        (pd.to_timedelta([1, 2], "s"), "must hold numbers"),
        (pd.DataFrame({"x": [1, 2], "y": [3, 4]}), "pass one column"),
        ([1, 2, 3], "a has 3 and b 2"),
    ],
)
def test_compare_names_what_is_wrong_with_its_input(a, message):
    with pytest.raises(InputError, match=message):
        compare(a, [1, 2], paired=True)


@pytest.mark.parametrize(
    ("low", "high", "side", "runs", "expected"),
    [
        (2, 3, ">", 10, "replicated"),
        (2, 3, "<", 10, "not replicated"),
        (-1, 0, "<", 10, "replicated"),
        (0, 2, ">", 10, "inconclusive"),
        (1, 2, ">", 10, "inconclusive"),
        (1, 1, ">", 10, "not replicated"),
        (2, 3, ">", 9, "too few runs"),
    ],
)
def test_the_rule_for_a_verdict(low, high, side, runs, expected):
    assert verdicts.verdict(Interval((low + high) / 2, low, high), side, 1, runs) == expected


def test_holm_on_a_worked_example():
    adjusted = comparison.holm([0.01, np.nan, 0.04, 0.03])
    np.testing.assert_allclose(adjusted, [0.03, np.nan, 0.06, 0.06])


def test_equivalence_agrees_with_statsmodels(generator):
    groups = [generator.normal(0, sd, runs) for sd, runs in [(1, 12), (3, 30), (2, 20)]]

    def worst_p(margin):
        pairs = combinations(groups, 2)
        return max(ttost_ind(a, b, -margin, margin, usevar="unequal")[0] for a, b in pairs)

    result = equivalence(groups, 1.5)
    assert result.p_value == pytest.approx(worst_p(1.5))
    assert worst_p(result.largest.high) == pytest.approx(0.05)


def test_equivalence_seldom_errs_when_the_truth_is_at_the_margin(generator):
    means = np.repeat([0.0, 1.0], 8)[:, None]  # the layout with the most pairs at the margin
    limits = [equivalence(list(generator.normal(means, 1, (16, 20))), 1)[0] for _ in range(200)]
    assert np.mean([limit.low > 1 for limit in limits]) < 0.05
    assert np.mean([limit.high < 1 for limit in limits]) < 0.05


@pytest.mark.parametrize("value", [0.1, 1 / 33, 0.8, 1234.567])
def test_rounding_makes_no_difference_between_equal_runs(value):
    nudged = np.nextafter(value, np.inf)
    for a, b, paired in (
        ([value] * 160, [value] * 10, False),
        ([value] * 10, [value] * 160, False),
        ([nudged] * 10, [value] * 10, False),
        ([nudged] * 10, [value] * 10, True),
    ):
        np.testing.assert_equal(tuple(compare(a, b, paired=paired)), ALIKE)
    for side in "<>":
        assert (
            verdicts.verdict(intervals.mean_interval([value] * 30), side, value, 30)
            == "inconclusive"
        )
