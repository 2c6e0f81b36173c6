"""The robustness table and the questions' answers, on planted truths."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fraglab import plan
from fraglab.agents.modes import MODES
from fraglab.experiments.extended import prose
from fraglab.experiments.extended.answers import answers, favoured_actions, point_volumes
from fraglab.experiments.extended.prose import contrasts
from fraglab.experiments.extended.robustness import Varied, outcome, outcome_counts, robustness
from fraglab.experiments.extended.tables import policies
from fraglab.settings.extended import QUESTIONS
from planted_extended import PLAYERS, planted_questions

YES, NO, OPEN = "replicated", "not replicated", "inconclusive"


@pytest.fixture(autouse=True)
def few_resamples(monkeypatch):
    monkeypatch.setattr("fraglab.stats.intervals.RESAMPLES", 999)


@cache
def planted_answers(sign):
    return answers(planted_questions(sign), QUESTIONS)


def test_the_plan_the_settings_and_the_wording_name_the_same_things():
    assert tuple(each["name"] for each in plan.section("questions")["questions"]) == QUESTIONS
    assert tuple(planted_answers(1)["question"].unique()) == QUESTIONS
    assert set(planted_answers(1)["contrast"]) == set(contrasts())


@pytest.mark.parametrize(
    ("sign", "ahead", "behind"), [(1, "higher", "lower"), (-1, "lower", "higher")]
)
def test_planted_effects_are_found_in_their_direction(sign, ahead, behind):
    for row in planted_answers(sign).itertuples():
        later = row.contrast == "kill_share" and PLAYERS.index(row.subject) > PLAYERS.index(
            row.case
        )
        assert row.answer == (behind if later else ahead), row


def test_no_effect_is_seldom_called_one():
    called = planted_answers(0)["answer"] != OPEN
    assert called.mean() < 0.15


def test_estimates_are_the_planted_sizes():
    table = answers(planted_questions(1, runs=1, noise=0), QUESTIONS)
    sizes = {
        "hierarchy_lead": 1,
        "longer_evolution": 1,
        "unfrozen_lead": 1,
        "selector_lead": 2,  # 16, had the member been picked on test scores
        "other_game": 0.5,
        "net_lead": 1,
        "explorer_transfer": 0.2,
        "follower_transfer": 1000,
        "learning_gain": 0.5 + 0.2 * 0.45 + 0.1 * 0.45 * 3 / 4,  # whatever a game's length
        "late_gain": 0.4,
        "agreement": 0.1,
        "gamma_effect": 0.2 * 0.9 + 0.1 * 0.45,
        "lambda_effect": 0.1 * 0.9,  # three quarters of this, had gamma = 0 counted
        "flat_lead": 0.3,
        "range_lead": 50 * 0.58,
    }
    for name, size in sizes.items():
        assert table[table["contrast"] == name]["estimate"].to_numpy() == pytest.approx(size), name
    assert set(table[table["contrast"] == "kill_share"]["estimate"]) == {50 / 80, 30 / 80}
    assert set(table["answer"]) == {"too few runs"}


def test_tests_are_paired_or_not_as_planned_and_adjusted_within_the_question():
    damage = planted_questions(0)["question_fronts"].groupby("controller")["test_damage"]
    rows = planted_answers(0).set_index("contrast")
    fair = stats.ttest_ind(
        *map(damage.get_group, ("hierarchical", "fair_monolithic")), equal_var=False
    )
    unfrozen = stats.ttest_rel(*map(damage.get_group, ("unfrozen", "frozen")))
    assert rows.loc["hierarchy_lead", "p_value"] == pytest.approx(fair.pvalue)
    assert rows.loc["unfrozen_lead", "p_value"] == pytest.approx(unfrozen.pvalue)
    two = planted_answers(1).query("question == 'fair_budget'")
    assert two["p_holm"].min() / two["p_value"].min() == pytest.approx(2)


def test_players_who_never_kill_have_no_share_and_absent_runs_no_rows():
    duels = planted_questions(0)["question_duels"].head(1).assign(kills=0, opponent_kills=0)
    table = answers({"question_duels": pd.concat([duels] * 12)}, QUESTIONS)
    assert table["answer"].tolist() == [OPEN]
    assert table["estimate"].isna().all()
    assert answers({}, QUESTIONS).empty


def test_a_point_beyond_the_reference_has_no_volume():
    points = pd.DataFrame({"test_damage": 1, "test_survival": [-2, -6], "test_exploration": 0.5})
    assert point_volumes(points).tolist() == [2 * 3 * 0.5, 0]


def game(**states):
    """From `s0=(best action, decisions)`. Action 7 has the highest value, but was never tried."""
    q, visits = np.full((102, 8), -2.0), np.zeros((102, 8), int)
    q[:, 7] = 0
    for name, (best, decisions) in states.items():
        state = MODES[0].first_state + int(name[1:])
        q[state, best], visits[state, best] = -1, decisions
    return {"q": q, "visits": visits}


def test_agreement_is_weighted_by_decisions_in_states_that_both_visited():
    first = [game(s0=(1, 30), s1=(2, 10), s2=(5, 999)), game(s0=(3, 10), s1=(2, 10))]
    second = [game(s0=(1, 30), s1=(4, 10)), game(s0=(3, 10), s1=(2, 10))]
    ((_, rows),) = policies([first, second, first])  # The third run has no partner.
    assert rows.loc[0, "within"] == pytest.approx((60 / 80 + 1) / 2)
    assert rows.loc[0, "between"] == pytest.approx((20 / 60 + 0) / 2)
    assert rows.loc[1:, ["within", "between"]].isna().all(axis=None)


def test_favoured_actions_count_a_state_by_its_decisions():
    rows = pd.DataFrame(
        [(0, "Jump", 80, 1.0), (0, "Dodge", 10, 0.0), (1, "Jump", 5, 0.5), (1, "Dodge", 5, 0.5)],
        columns=["state", "action", "visits", "greedy_share"],
    ).assign(**{"mode": "danger", "gamma": 0.0, "lambda": 0.0})
    shares = favoured_actions(rows)["danger"].iloc[:, 0]
    assert shares.to_dict() == pytest.approx({"Jump": 0.95, "Dodge": 0.05})


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        (YES, YES, "same"),
        (NO, NO, "same"),
        (OPEN, OPEN, "same"),
        (YES, NO, "reversed"),
        (YES, OPEN, "inconclusive"),
        (NO, OPEN, "inconclusive"),
        (YES, "too few runs", "not judged"),
        (NO, "not run", "not judged"),
        ("described", "described", "not judged"),
    ],
)
def test_outcomes(first, second, expected):
    assert outcome(first, second) == outcome(second, first) == expected


def claims(*verdicts, estimate):
    labels = {
        "id": ["E1-trainingday", "E1-trite", "E6", "D1", "D4"],
        "experiment": ["exploration"] * 3 + ["sarsa"] * 2,
        "map": ["trainingday", "trite", None, None, None],
    }
    return pd.DataFrame(labels | {"verdict": [*verdicts, "described"], "estimate": estimate})


@pytest.fixture
def table():
    trite = {("exploration", ""), ("exploration", "trite")}
    variations = {
        "trite": Varied(claims(NO, NO, OPEN, "not run", estimate=3), trite),
        "sarsa": Varied(claims(*["not run"] * 3, NO, estimate=4), {("sarsa", "")}),
    }
    main, cut = claims(YES, YES, YES, NO, estimate=1), claims(YES, YES, OPEN, NO, estimate=2)
    return robustness(main, cut, variations)


def test_an_unaffected_claim_repeats_the_cut_study(table):
    estimates = table.groupby("id")["estimate"].agg(list)
    assert estimates["E1-trainingday"] == [1, 2, 2, 2]
    assert estimates["E1-trite"] == estimates["E6"] == [1, 2, 3, 2]
    assert estimates["D1"] == [1, 2, 2, 4]


def test_only_variations_that_affect_a_claim_are_counted(table):
    assert list(outcome_counts(table).itertuples()) == [
        ("E1-trainingday", 0, 0, 0, YES),
        ("E1-trite", 0, 0, 1, YES),
        ("E6", 0, 1, 0, OPEN),
        ("D1", 1, 0, 0, NO),
    ]
    assert "Of 3 verdicts that a variation could change, 1 stayed" in prose.robustness_summary(
        table
    )
    assert "reverses E1-trite." in prose.robustness_summary(table)
    assert "already changes the verdict on E6." in prose.effect_of_cutting(table)


@pytest.mark.parametrize(
    ("question", "if_higher", "if_lower"),
    [
        ("fair_budget", "the hierarchy beats", "the monolithic network beats"),
        ("unfreezing", "together beats", "together does worse"),
        ("switching", "selector beats the explorer alone", "selector loses to the explorer alone"),
        ("generalisation", "Hierarchical bots outscore", "Monolithic bots outscore"),
        ("harder_games", "Learning beats random", "Random play beats"),
        ("parameters", "crosses the modes beats", "three learners beat"),
        (
            "round_robin",
            "DRE-Bot; the stock bots of skill 0, 1, 2",
            "2, 1 and 0; DRE-Bot",
        ),
    ],
)
def test_the_prose_follows_the_answers(question, if_higher, if_lower):
    higher, lower = (prose.answer(planted_answers(sign), question) for sign in (1, -1))
    assert if_higher in higher and if_higher not in lower
    assert if_lower in lower and if_lower not in higher


def test_a_users_names_are_not_read_as_our_own():
    renamed = planted_answers(1).replace({"case": {"trite": "skill test"}})
    assert "own on TrainingDay" in (text := prose.answer(renamed, "generalisation"))
    assert "skill test" in text
    changes = {"game": {"turn_rate": None}, "exploration": {"maps": ["it's.yaml", "trite"]}}
    assert prose.spelt(changes) == "game.turn_rate: null, exploration.maps: [it's.yaml, trite]"


@pytest.mark.parametrize(("p_holm", "doubted"), [(0.2, True), (0.01, False), (None, False)])
def test_an_answer_says_when_its_test_does_not_confirm_its_interval(p_holm, doubted):
    answers = planted_answers(1).assign(p_holm=p_holm).astype({"p_holm": float})
    assert ("does not confirm" in prose.answer(answers, "unfreezing", brief=True)) == doubted


def test_the_best_rates_are_named_with_their_mean_score():
    games = pd.DataFrame({"alpha": [0.02, 0.02, 0.2], "epsilon": [0.5, 0.5, 0.2]})
    games["kill_death_difference"] = [10, 30, 15]
    assert prose.best_rates(games) == "With α = 0.02 and ε = 0.5 the score is highest, at 20."
