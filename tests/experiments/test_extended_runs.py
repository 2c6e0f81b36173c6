"""What the extended study simulates, and that its runs are what its plan says."""

import shutil
from dataclasses import replace

import numpy as np
import pytest

from fraglab import plan
from fraglab.cli import main
from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.extended import fair_budget, grids, skill_step, unfreezing
from fraglab.experiments.extended.conditions import questions, variations
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.results.tables import load_table
from fraglab.runs.jobs import flat
from fraglab.runs.keys import key, simulation_sources
from fraglab.runs.store import RunStore
from fraglab.settings import Study, load_settings, load_study, vary
from fraglab.study import registry
from fraglab.study.registry import kind_of, main_conditions
from fraglab.study.trial import Trial
from fraglab.support.errors import InputError

EVOLVED = {"exploration", "path_following", "shooting", "deathmatch"}
SMALL = {
    "evolution": {"episodes": 2, "select_episodes": 3, "test_episodes": 1},
    "deathmatch": {"population": 4, "seconds": 5},
    "sarsa": {"gamma": [0, 0.9], "lambda": 0.5, "deaths": 20},
    "extended": {"more_generations": 3},
}


@pytest.fixture(scope="module")
def planned():
    return variations(vary(Study(), {"extended.plan_variations": "all"}))


def test_the_variations_are_those_of_the_plan(planned):
    readings = {each["id"] for each in plan.section("readings") if "variation" in each}
    # The second plan made these two the defaults. Their names still work.
    assert {name.split("-")[0] for name in planned} == readings | {"R19", "R21"}


def test_what_a_variation_affects_follows_from_its_settings(planned):
    expected = {
        "R1": EVOLVED | {"sarsa"},
        **dict.fromkeys(("R2", "R3", "R9"), EVOLVED),
        "R6": {"exploration", "deathmatch"},
        "R8": {"shooting", "deathmatch"},
        "R12": {"deathmatch"},
        **dict.fromkeys(("R19", "R21"), set()),
    }
    for name, variation in planned.items():
        affected = {module for module, _ in variation.affects}
        assert affected == expected.get(name.split("-")[0], {"sarsa"}), name
    assert {map_ for _, map_ in planned["R6-unreachable-0"].affects} == {"", "trite"}


def test_variations_keep_the_budgets_and_reuse_what_they_do_not_change(planned):
    conditions = main_conditions(Study())
    known = {key(condition) for condition in flat(conditions)}
    for variation in planned.values():
        for condition in variation.conditions:
            is_sarsa = "policy" in condition.labels
            assert condition.runs == (200 if is_sarsa else 10)
            assert condition.labels.get("controller") != "two_objectives"
            if is_sarsa:
                assert key(condition.upstream["calibration"]) == key(conditions["calibration"][0])
    hierarchy = next(each for each in planned["R8-slices-12"].conditions if each.upstream)
    reused = {role for role, part in hierarchy.upstream.items() if key(part) in known}
    assert reused == {"explorer", "follower"}
    assert (hierarchy.parameters["population"], hierarchy.parameters["generations"]) == (100, 100)


def test_no_main_run_depends_on_the_questions_code():
    for module in (kind for each in registry.EXPERIMENTS for kind in each.kinds):
        assert not [path for path in simulation_sources(module) if "extended" in path.parts]


def test_a_user_adds_a_variation_in_yaml(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("extended: {plan_variations: [], variations: {calm: {sarsa.epsilon: 0.1}}}")
    (name, variation), *others = variations(load_study(path)).items()
    assert (name, others, variation.affects) == ("calm", [], {("sarsa", "")})
    assert variation.conditions[0].parameters["controller"]["epsilon"] == 0.1


@pytest.mark.parametrize(
    ("section", "cause"),
    [
        ({"variations": {"x": {"game": {"slises": 12}}}}, "slises"),
        ({"variations": {"main": {"seed": 2}}}, "is taken"),
        ({"variations": {"x": {"experiments": "sarsa"}}}, "cannot vary `experiments`"),
        ({"plan_variations": "R8-slices"}, "R8-slices-12"),
    ],
)
def test_a_faulty_variation_is_named(section, cause):
    with pytest.raises(InputError, match=cause):
        load_study(None, {"extended": section})


def test_a_study_gets_the_questions_and_skill_levels_that_it_can_have():
    changes = {"experiments": "sarsa", "sarsa.opponent_skill": 0}
    study = vary(
        Study(), changes | {"extended.plan_variations": ["R20-skill-up", "R20-skill-down"]}
    )
    assert {name for name, asked in questions(study).items() if asked} == {
        "harder_games",
        "parameters",
        "alpha_epsilon",
    }
    assert list(variations(study)) == ["R20-skill-up"]


def calibrated(skill):
    return {"calibration": {"skill": np.array(skill)}}


def test_a_step_from_the_calibrated_skill_is_played_only_if_the_level_exists():
    cell = sarsa.conditions(vary(vary(Study(), SMALL), {"sarsa.skill_offset": 1}))[0]
    guarded = skill_step.guarded(cell)
    assert kind_of(guarded.experiment).simulate(guarded, 0, calibrated(7)) == {}
    game = skill_step.simulate(guarded, 0, calibrated(6))
    assert game["opponent_skill"] == 7
    np.testing.assert_equal(game, sarsa.simulate(cell, 0, calibrated(6)))


def test_a_grid_plays_the_sarsa_experiments_own_games():
    study = vary(Study(), SMALL)
    grid = grids.simulate(grids.harder(study)[1], 1, calibrated(5))
    for index, cell in enumerate(sarsa.conditions(vary(study, {"sarsa.opponents": 4}))):
        game = sarsa.simulate(cell, 1, calibrated(5))
        assert grid["total_reward"][index] == game["total_reward"]
        assert grid["late_kills_per_life"][index] == game["lives"][18:, 0].mean()
    one = grids.simulate(grids.flat(study)[0], 1, calibrated(5))["total_reward"]
    three = [sarsa.simulate(c, 1, calibrated(5))["total_reward"] for c in sarsa.conditions(study)]
    assert one[1] != three[1]


@pytest.mark.parametrize("rescore", [False, True])
@pytest.mark.parametrize("shooter", [4000, 4001, 5280])
def test_the_fair_budget_is_met_by_the_last_generation_and_no_earlier(rescore, shooter):
    study = vary(vary(Study(), SMALL), {"evolution.rescore_parents": rescore})
    hierarchy = {"train_decisions": 300, "select_decisions": 100, "upstream_decisions": shooter}
    run = fair_budget.simulate(fair_budget.conditions(study)[0], 0, {"hierarchy": hierarchy})
    generation = 4 * 2 * 22 * (1 + rescore)  # 4 children, 2 episodes each, 22 decisions in 5 s
    assert 0 <= run["train_decisions"] + run["select_decisions"] - (400 + shooter) < generation


def test_only_the_unfrozen_arm_changes_the_parts_and_both_spend_alike():
    frozen, unfrozen = unfreezing.conditions(vary(Study(), SMALL))
    source, generator = frozen.upstream["start"], np.random.default_rng(0)
    selector, *sizes = Trial(source, 0).controller.part_sizes
    start = {
        "population": generator.uniform(-0.1, 0.1, (4, selector)).astype(np.float32),
        "frozen": generator.uniform(-1, 1, sum(sizes)).astype(np.float32),
    }
    kept, freed = (unfreezing.simulate(arm, 0, {"start": start}) for arm in (frozen, unfrozen))
    assert (kept["genomes"][:, selector:] == start["frozen"]).all()
    drift = (freed["population"][:, selector:] - start["frozen"]).std(axis=1).max()
    assert 0.09 < drift < 0.19  # one to three steps of 0.1
    assert kept["train_decisions"] == freed["train_decisions"]


def test_a_retest_in_the_training_game_gives_the_main_studys_score(tiny_study):
    retests = load_table("question_retests", tiny_study)
    again = retests[retests["case"] == "in the training game"].set_index(["controller", "run"])
    fronts = load_table("deathmatch_fronts", tiny_study).query("member == 0")
    scores = ["test_damage", "test_survival", "test_exploration"]
    assert len(again) == 4
    expected = fronts.set_index(["controller", "run"]).loc[again.index, scores]
    np.testing.assert_allclose(again[scores], expected, rtol=1e-6)


def test_the_hierarchys_budget_includes_its_parts(tiny_study):
    study, store = load_settings(tiny_study), RunStore(tiny_study)
    hierarchy = deathmatch.condition(study, "hierarchical", 1)
    stages = [store.run(each, 0) for each in (hierarchy, *hierarchy.upstream.values())]
    used = load_table("question_fronts", tiny_study).groupby("controller")["decisions"].first()
    assert used["hierarchical"] == sum(s["train_decisions"] + s["select_decisions"] for s in stages)
    assert used["fair_monolithic"] >= used["hierarchical"] > used["monolithic"]


def test_duels_credit_the_kills_to_the_right_player(tiny_study):
    study, store = load_settings(tiny_study), RunStore(tiny_study)
    (condition,) = questions(study)["round_robin"]
    upstream = {role: store.run(each, 0) for role, each in condition.upstream.items()}
    upstream["monolithic"] = {"genomes": upstream["monolithic"]["genomes"] * 0}  # never fires
    longer = replace(condition, parameters=condition.parameters | {"duels": 5})
    kills = kind_of(condition.experiment).simulate(longer, 0, upstream)["kills"]
    assert kills[1].sum() == 0 < kills[:, 1].sum()
    assert kills[-1].sum() > kills[:, -1].sum()  # skill 7


def test_a_variation_that_changes_no_game_gives_the_cut_studys_estimates(tiny_study, tmp_path):
    """A higher time limit makes new keys, so these games are simulated and tabulated afresh."""
    folder = shutil.copytree(tiny_study, tmp_path / "study")
    mine = {"plan_variations": [], "variations": {"later": {"sarsa.max_seconds_per_death": 3000}}}
    study = vary(
        load_settings(folder), {"extended": mine | {"sarsa_runs": 1, "questions": [], "worlds": []}}
    )
    (folder / "settings.json").write_text(study.model_dump_json(), "utf-8")
    store = RunStore(folder)
    for cell in variations(study)["later"].conditions:
        game = sarsa.simulate(cell, 0, {"calibration": store.run(cell.upstream["calibration"], 0)})
        store.write(store.path(cell, range(1)), [game], 0)
    assert main(["extended-tables", str(folder)]) == main(["extended-analyse", str(folder)]) == 0
    rows = load_table("robustness", folder).query("id == 'D2'").set_index("variation")
    assert rows["runs"].to_dict() == {"main": 2, "main-cut": 1, "later": 1}
    whole, cut, later = rows["estimate"]
    assert later == pytest.approx(cut, rel=1e-5) != whole
