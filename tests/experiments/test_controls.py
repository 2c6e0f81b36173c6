"""The positive controls and the comparison with the published games."""

import pandas as pd
import pytest
from pytest import approx

from fraglab.experiments.controls import runs as controls
from fraglab.experiments.controls.analysis import controls as control_table
from fraglab.settings import Study, vary

KILLS = "kill_death_difference"
CORRIDOR = """
outline: [[0, 0], [30000, 0], [30000, 200], [0, 200]]
starts: [[100, 100]]
items: [{kind: vial, at: [29900, 100]}, {kind: vial, at: [29800, 100]}]
"""


def control(experiment, **changes):
    study = vary(Study(), {"experiments": experiment, "evolution.test_episodes": 4} | changes)
    return controls.simulate(controls.conditions(study)[0], 0, {})


@pytest.mark.parametrize("strafe", [True, False])
def test_the_tour_visits_every_node_of_an_empty_room_and_no_wall(strafe):
    scores = control("exploration", **{"exploration.maps": "bigroom", "game.strafe": strafe})
    assert (scores["test_coverage"], scores["test_wall_hits"]) == (1, 0)


@pytest.mark.parametrize(("stretched", "speed"), [(True, 880), (False, 440)])
def test_the_follower_runs_a_straight_path_at_top_speed(tmp_path, stretched, speed):
    (tmp_path / "corridor.yaml").write_text(CORRIDOR)
    changes = {"path_following.maps": str(tmp_path / "corridor.yaml")}
    scores = control("path_following", **changes, **{"game.stretch_outputs": stretched})
    assert scores["test_fitness"] == approx(33 * speed, rel=0.03)


@pytest.mark.parametrize("slices", [12, 20])
def test_the_constructed_shooter_fires_only_at_its_target(slices):
    scores = control("shooting", **{"game.slices": slices})
    assert scores["test_hit_ratio"] > 0.9
    assert scores["test_kills"] > 1


def test_a_control_stands_beside_the_mean_and_the_best_champion_by_selection():
    champions = pd.DataFrame(
        {
            "map": ["a", "a", "a", "b"],
            "forget": [0.999, 0.999, 0.5, 0.999],
            "select_fitness": [0.2, 0.1, 0.9, 0.9],
            **dict.fromkeys(["test_fitness", "test_coverage", "test_wall_hits"], [1, 4, 50, 50]),
        }
    )
    runs = champions[:2].assign(experiment="exploration", test_fitness=[7, 9])
    table = control_table({"control_runs": runs, "exploration_runs": champions})
    row = table.set_index("score").loc["fitness"]
    assert row[["estimate", "evolved", "best_evolved", "runs"]].tolist() == [8, 2.5, 1, 2]
