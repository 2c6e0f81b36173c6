"""Which worlds a study has, what is played in them, and how the second paper's are matched."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from fraglab import plan
from fraglab.experiments.extended.conditions import data_tables, extended_conditions
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.experiments.worlds import design, draw, matching, prediction
from fraglab.experiments.worlds.prose import reading_names
from fraglab.experiments.worlds.rows import GAMES, game_rows
from fraglab.experiments.worlds.stages import Numbering, stages
from fraglab.experiments.worlds.tables import KEPT
from fraglab.results.tables import load_table
from fraglab.runs.jobs import Jobs, flat
from fraglab.settings import Study, load_study, vary
from fraglab.study import games
from fraglab.study.conditions import identity
from fraglab.study.registry import claims, main_conditions
from fraglab.study.verdicts import judge_some
from fraglab.support.errors import InputError
from planted import planted_tables

SHORT = {"sarsa.deaths": 4, "sarsa.gamma": [0, 0.9], "sarsa.lambda": 0.6}


@pytest.fixture(scope="module")
def planned():
    return design.worlds(Study())


@pytest.mark.parametrize("size", [4, 8, 12, 20, 24, 32])
def test_every_pair_of_values_occurs_equally_often(size):
    columns = np.array(design.matrix(size)).T
    for first, second in combinations(columns, 2):
        assert np.bincount(2 * first + second).tolist() == [size // 4] * 4


def test_the_worlds_are_those_that_the_plan_fixed(planned):
    section = plan.section("worlds")["van_hoorn"]
    values = [list(each["values"]) for each in section["readings"]]
    assert {world.name: list(world.values.values()) for world in planned} == {
        name: [own[digit] for own, digit in zip(values, row, strict=True)]
        for name, row in section["matrix"].items()
    }
    assert all(name != words for name, words in reading_names(Study()).items())


def test_the_first_world_reuses_the_main_study_and_another_has_its_own_settings(planned):
    main = {identity(each) for each in flat(main_conditions(Study()))}
    assert {identity(each) for each in planned[0].conditions} <= main
    assert {each.runs for world in planned for each in world.conditions} == {10}
    fight = next(each for each in planned[7].conditions if "shooter" in each.upstream)
    task = fight.parameters["task"]
    assert (task["seconds"], task["body"]["decision_period"], task["body"]["enemy_view"]) == (
        120,
        0.1,
        107,
    )
    assert fight.parameters["rescore_parents"]
    assert fight.upstream["explorer"].experiment == "exploration"


def test_the_costliest_worlds_go_without_the_two_objective_arm(planned):
    arms = {w.name: {each.labels.get("controller") for each in w.conditions} for w in planned}
    without = [name for name in arms if "two_objectives" not in arms[name]]
    assert without == ["world-04", "world-05", "world-08", "world-10"]


def test_the_second_papers_stages_have_the_plans_sizes():
    played, numbering = stages(Study()), Numbering.of(Study())
    assert (played[1][0].runs, played[1][0].parameters["games"], numbering.splits) == (2304, 6, 8)
    assert (played[2][0].runs, [each.runs for each in played[3]]) == (150, [100] * 16)
    assert (
        len({tuple(numbering.values(numbering.name(n, 1)).values()) for n in range(2304)}) == 2304
    )


def test_a_draw_waits_for_every_game_of_the_stage_before(tmp_path):
    played = stages(Study())
    jobs = Jobs(tmp_path, [], played[2])
    (block,) = jobs.files([played[2][0].upstream["draw"]])
    assert jobs.upstream_files(tmp_path / block) == jobs.files(played[1])


@pytest.mark.parametrize("world", np.random.default_rng(1).integers(2304 * 8, size=12))
def test_a_world_plays_the_games_of_a_study_with_its_settings(world):
    study = vary(Study(), SHORT)
    numbering, (condition,) = Numbering.of(study), stages(study)[2]
    values = numbering.values(numbering.name(world, 2))
    for reading in [*numbering.shared, *numbering.learners]:
        study = vary(study, reading.values[values[reading.name]])
    played = prediction.simulate(condition, 0, {"draw": {"worlds": np.array([world])}})
    cells, seeds = sarsa.conditions(study), condition.streams(0).test(8)
    for cell, seed, reward in zip(played["cell"], seeds, played["total_reward"], strict=True):
        own = cells[cell].parameters
        game = games.against(own["task"], own["opponents"], own["opponent_skill"])
        assert games.play(game, own["controller"], seed)["total_reward"] == reward


def test_a_place_that_no_world_fills_has_no_games():
    study = vary(Study(), SHORT)
    (condition,) = stages(study)[2]
    runs = [
        (run, prediction.simulate(condition, run, {"draw": {"worlds": np.array([9])}}))
        for run in (0, 1)
    ]
    assert game_rows(study, 2, condition, runs[1:]).empty
    rows = game_rows(study, 2, condition, runs)
    assert set(rows["variation"]) == {"glavin-0001-1"}
    assert rows["run"].tolist() == [0, 0, 1, 1, 0, 1, 2, 3]
    assert rows["gamma"].fillna(-1).tolist() == [0, 0.9, 0, 0.9, -1, -1, -1, -1]


def invented(differences, rewards=(10, 20, 30)):
    """Three random games in each world. A world's kills minus deaths are its value, ± 10."""
    count = len(differences)
    return {
        "world": np.repeat(range(count), 3),
        "cell": np.full(3 * count, -1),
        "kills": np.add.outer(differences, [190, 200, 210]).ravel(),
        "deaths": np.full(3 * count, 200),
        "total_reward": np.tile(rewards, count),
    }


def drawn(played, **rule):
    condition = stages(Study())[2][0].upstream["draw"]
    rule = {"paper": [[-10, 0, 10], [10, 20, 30]], "splits": 1} | rule
    condition = replace(condition, parameters=condition.parameters | rule)
    return draw.simulate(condition, 0, {"games": played})["worlds"].tolist()


def test_a_world_passes_only_if_both_scores_are_under_3_standard_errors_away():
    limit = 3 * np.sqrt(2 * 100 / 3)
    assert sorted(drawn(invented([limit + 0.1, 0, limit - 0.1, -limit - 0.1]))) == [1, 2]
    assert drawn(invented([0], rewards=np.array([10, 20, 30]) + limit + 0.1)) == []
    assert sorted(drawn(invented([99, 0]), splits=3)) == [3, 4, 5]


def test_worlds_are_drawn_by_lot_and_not_by_their_fit():
    order = drawn(invented(np.linspace(0, 20, 200)))
    assert sorted(order) == list(range(200))
    assert abs(stats.spearmanr(order, range(200)).statistic) < 0.2


def test_where_games_are_too_short_to_match_the_least_implausible_go_on():
    assert drawn(invented([500, 100, 300], rewards=(5, 10, 15)), deaths=100) == [1, 2, 0]


def test_a_known_world_survives_about_as_often_as_the_rule_says():
    """Five of a world's games stand for the paper's, and six more are matched against them."""
    changes = {"sarsa.deaths": 15, "extended.glavin.random_games": 660}
    (condition,) = stages(vary(Study(), changes))[1]
    own, stronger = (matching.simulate(condition, world, {}) for world in (2, 7))  # by skill
    scores = np.array([own["kills"] - own["deaths"], own["total_reward"]]) * 200 / 15
    survived = {"own": [], "stronger": []}
    for first in range(0, 660, 11):
        paper = scores[:, first : first + 5]
        for name, played in (("own", own), ("stronger", stronger)):
            six = {key: values[first + 5 : first + 11] for key, values in played.items()}
            survived[name] += [each < 3 for each in draw.implausibilities(six, paper, 15).values()]
    # One score is about Student's t with 9 degrees of freedom, and two can fail twice as often.
    least = 1 - 2 * 2 * stats.t.sf(3, 9)
    assert sum(survived["own"]) >= stats.binom.ppf(0.001, 60, least)
    assert sum(survived["stronger"]) < 30


def test_the_kept_columns_are_enough_for_every_claim(monkeypatch):
    monkeypatch.setattr("fraglab.stats.intervals.RESAMPLES", 99)
    whole = planted_tables(True, noise=10)
    kept = {name: whole[name][columns] for name, columns in KEPT.items()}
    first, second = (judge_some(tables, claims().values()) for tables in (whole, kept))
    pd.testing.assert_frame_equal(first.query("id != 'D6'"), second.query("id != 'D6'"))
    assert not {"variation_sarsa_curves", "variation_sarsa_policies"} & set(data_tables(Study()))


def study_from(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(text, encoding="utf-8")
    return load_study(tmp_path / "mine.yaml")


def test_a_user_picks_fixes_and_adds_readings(tmp_path):
    study = study_from(
        tmp_path,
        """
        extended:
          van_hoorn:
            worlds: 4
            plan_readings: [angle, match]
            readings: {deathmatch.seconds: 30, game: {turn_rate: [330, Unlimited]}}
          glavin:
            plan_readings: [trigger, skill]
            readings: {sarsa.opponent_skill: [1, 2, 3], sarsa.alpha: [0.1, 2e-1]}
        """,
    )
    assert [list(world.values.values()) for world in design.worlds(study)] == [
        ["radians", "330", "30"],
        ["over pi", "unlimited", "30"],
        ["radians", "unlimited", "30"],
        ["over pi", "330", "30"],
    ]
    assert Numbering.of(study).values("glavin-0005-1") == {
        "trigger": "released",
        "sarsa.opponent_skill": "3",
        "sarsa.alpha": "0.2",
    }


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ("van_hoorn: {worlds: 10}", "no design has 10 worlds"),
        ("van_hoorn: {worlds: 8}", "8 worlds can vary 7 readings, not 10"),
        ("van_hoorn: {readings: {game.slices: [8, 12, 20]}}", "at most two"),
        ("van_hoorn: {readings: {sarsa.alpha: [0.1, 0.2]}}", "cannot vary this setting"),
        ("glavin: {plan_readings: [triger]}", "did you mean `trigger`"),
        ("glavin: {readings: {alpha: [0.1]}}", "write `sarsa.alpha`"),
        ("glavin: {readings: {sarsa.alpha: [0.1, 2]}}", "at most 1"),
        ("glavin: {readings: {sarsa.alpha: [0.1, 0.10]}}", "listed twice"),
        ("glavin: {readings: {sarsa.deaths: [10, 20]}}", "cannot vary this setting"),
        ("glavin: {readings: {game.slices: [12, 20]}}", "changes no game"),
        ("glavin: {readings: {sarsa.opponents: [1, 2, 3, 4, 5, 6]}}", "above the limit"),
        ("variations: {world-02: {seed: 2}}", "name of a world"),
    ],
)
def test_a_faulty_reading_is_named(tmp_path, section, cause):
    with pytest.raises(InputError, match=cause):
        extended_conditions(study_from(tmp_path, f"extended:\n  {section}"))


def test_a_study_has_only_the_worlds_of_the_papers_that_it_runs():
    assert not stages(vary(Study(), {"experiments": "shooting"}))
    assert not design.worlds(vary(Study(), {"experiments": "sarsa"}))
    assert not extended_conditions(vary(Study(), {"extended": {"worlds": [], "questions": []}}))


def test_a_built_study_lists_each_world_with_its_own_games(tiny_study):
    worlds = load_table("worlds", tiny_study).set_index("world")
    counts = worlds.groupby(["paper", "stage"]).size().to_dict()
    assert counts == {("glavin", 1): 2, ("glavin", 2): 1, ("glavin", 3): 2, ("van_hoorn", 1): 4}
    own = load_table(GAMES, tiny_study).query("stage == 2 and policy == 'sarsa'")
    means = own.groupby("variation")["kill_death_difference"].mean()
    assert worlds["learner_kill_death_difference"].dropna().to_dict() == means.to_dict()
    judged = load_table("robustness", tiny_study).groupby("variation")["id"].agg(set)
    assert judged[worlds.query("stage == 2").index[0]] == {"D1", "D2"}
    assert judged[worlds.query("stage == 3").index[0]] == {"D1", "D2", "D3", "D3b", "D5", "D5b"}
    assert {"E6", "S3b", "H1c"} <= judged["world-02"]
