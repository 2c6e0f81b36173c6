"""What is said of the worlds, on planted truths."""

from itertools import product

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols
from statsmodels.stats.power import TTestIndPower

from fraglab.experiments.sarsa import published
from fraglab.experiments.worlds import design, learners, prose, summary
from fraglab.experiments.worlds.analysis import judged_worlds
from fraglab.settings import Study, vary
from planted import GRID

READINGS = list("abcdefghijk")


def across(estimates, side=">", width=1.0, verdict="replicated"):
    """The summary of one claim with a threshold of 0, over the 12 worlds of the design."""
    worlds = pd.DataFrame(design.matrix(12), columns=READINGS).assign(world=range(12))
    values = estimates(worlds)
    judged = pd.DataFrame({"id": "X", "variation": range(12), "estimate": values, "runs": 10})
    judged = judged.assign(ci_low=values - width / 2, ci_high=values + width / 2, verdict=verdict)
    claims = pd.DataFrame({"id": ["X"], "side": side, "threshold": 0.0})
    rows = summary.in_worlds(judged, claims, worlds)
    effects = summary.reading_effects(rows, READINGS)
    return summary.claims_across_worlds(rows, effects).iloc[0], effects, rows


@pytest.mark.parametrize(
    ("on_side", "worlds", "word"),
    [
        (9, 10, "robust"),
        (11, 12, "robust"),
        (10, 12, "depends"),
        (2, 12, "depends"),
        (1, 10, "fails"),
    ],
)
def test_the_plans_three_words(on_side, worlds, word):
    assert summary.conclusion(on_side, worlds).startswith(word)


def test_the_side_of_the_claim_counts_and_the_threshold_is_not_on_it():
    assert across(lambda w: 1.0 + w["a"])[0]["conclusion"] == "robust"
    assert across(lambda w: 1.0 + w["a"], side="<")[0]["conclusion"] == "fails throughout"
    assert across(lambda w: 0.0 * w["a"])[0]["conclusion"] == "fails throughout"
    assert across(lambda w: w["a"].map({0: 1, 1: np.nan}))[0]["share_on_side"] == 0.5
    assert across(lambda w: 1.0 + w["a"], verdict="too few runs")[0]["conclusion"] == "too few runs"


def test_the_reading_that_was_planted_is_named():
    found, effects, rows = across(lambda w: 3.0 * w["e"] + w["b"] - 2)
    assert (found["conclusion"], found["reading"]) == ("depends on the reading", "e")
    assert found["explained"] == pytest.approx(ols("estimate ~ C(e)", rows).fit().rsquared_adj)
    assert effects.head(4)[
        ["reading", "value", "estimate", "share_on_side"]
    ].to_numpy().tolist() == [
        ["e", 0, -1.5, 0],
        ["e", 1, 1.5, 1],
        ["b", 0, -0.5, 0.5],
        ["b", 1, 0.5, 0.5],
    ]


def test_a_spread_that_the_intervals_account_for_is_called_noise():
    """With ten runs, an interval of 2 × 2.262 means a standard error of 1."""
    deviation = 2 * np.sqrt(11 / 12)
    found, *_ = across(lambda w: deviation * (2 * w["a"] - 1), width=2 * 2.262)
    assert found["noise"] == pytest.approx(1 / 4, rel=1e-3)


def grid_games(effect, runs, sd=60):
    cells = pd.DataFrame(product(range(runs), GRID, GRID), columns=["run", "gamma", "lambda"])
    noise = np.random.default_rng(1).normal(0, sd, len(cells))
    kills = 100 + effect * (cells["gamma"] > 0.5) * (cells["lambda"] > 0.5) + noise
    scores = {"kill_death_difference": kills, "total_reward": 2 * kills, "kills": 1, "deaths": 200}
    return cells.assign(policy="sarsa", capped=False, **scores)


@pytest.mark.parametrize("effect", [0, 40, -80])
def test_a_planted_contrast_is_found_with_the_textbook_power(effect):
    found = learners.contrast(grid_games(effect, 300), seed=1)
    assert found["contrast_ci_low"] < effect < found["contrast_ci_high"] < effect + 8
    power = TTestIndPower().power(effect / 60, nobs1=8, ratio=14 / 8, alpha=0.05)
    assert found["paper_power"] == pytest.approx(power, abs=0.06)


def test_the_papers_learners_have_the_statistics_that_the_plan_quotes():
    found = learners.statistics(published.games().query("policy == 'sarsa'"))
    assert found["learner_kill_death_difference"] == 128.9375
    assert found["learner_near_random"] == 6 / 32


def test_a_prediction_misses_only_what_lies_outside_it():
    paper = learners.statistics(published.games().query("policy == 'sarsa'"))
    worlds = pd.DataFrame({name: value + np.arange(-25, 75) for name, value in paper.items()})
    worlds["learner_deviation"] += 24
    table = learners.world_predictions(worlds).set_index("statistic")
    assert table.query("outcome == 'missed'").index.tolist() == ["learner_deviation"]
    assert table.loc["learner_contrast", "share_below"] == 0.255
    assert "misses the paper's standard deviation" in prose.predictions(table.reset_index())


def test_in_stage_2_the_32_games_count_as_32_runs():
    learning = grid_games(0, 2, sd=10)
    random = learning.assign(policy="random", kill_death_difference=0, total_reward=500)
    games = pd.concat([learning, random]).assign(stage=2)
    study = vary(Study(), {"experiments": "sarsa"})
    judged = judged_worlds(study, {"glavin-0001-0": {"sarsa_games": games}})["glavin-0001-0"]
    assert judged[["id", "runs", "verdict"]].to_numpy().tolist() == [
        ["D1", 32, "replicated"],
        ["D2", 32, "not replicated"],
    ]


def test_too_few_survivors_and_a_smoke_test_are_said():
    worlds = pd.DataFrame({"paper": "glavin", "stage": [1, 1, 2, 3], "passed": [True, False] * 2})
    assert "short of the 150 and 16 worlds" in prose.stages(Study(), worlds)
    assert "least implausible" in prose.stages(vary(Study(), {"sarsa.deaths": 20}), worlds)
