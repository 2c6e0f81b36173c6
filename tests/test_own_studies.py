"""A user's study: its labels, its maps, and what is said of it beside the published one."""

import shutil

import pytest

import fraglab
from fraglab import cli
from fraglab.experiments.registry import main_conditions
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.experiments.shared.conditions import identity
from fraglab.report.reader import Reader
from fraglab.settings import Study, load_study, vary
from workspaces import Workspace

ROOM = """\
outline: [[0, 0], [1200, 0], [1200, 900], [0, 900]]
starts: [[100, 100], [1100, 800]]
path_nodes: [[600, 150], [600, 750]]
"""
GAMMAS, FORGETS = [0.9, 0.90000001, 0.12345678901234568], [0.99999999, 0.999999999]
STUDY = f"""\
experiments: [exploration, sarsa]
evolution: {{episodes: 1, select_episodes: 1, test_episodes: 1}}
exploration: {{runs: 1, maps: room.yaml, forget: {FORGETS}, parents: 1, seconds: 2,
  min_generations: 1, max_generations: 1}}
sarsa: {{runs: 1, map: room.yaml, gamma: {GAMMAS}, lambda: 0.3, deaths: 1, opponent_skill: 7}}
"""


def test_a_study_with_long_labels_and_its_own_map_finishes_and_can_be_sent_on(tmp_path):
    (tmp_path / "mine.yaml").write_text(STUDY)
    (tmp_path / "room.yaml").write_text(ROOM)
    printed = Workspace(tmp_path).succeed("reproduce", "--configfile", "mine.yaml")
    assert printed.rstrip().endswith("the published study has none with these settings.")

    sent = shutil.move(tmp_path / "results/mine", tmp_path / "sent on")
    (tmp_path / "room.yaml").unlink()
    assert cli.main(["verify", str(sent)]) == 0
    assert load_study(sent / "settings.json").map(Reader(sent).settings.sarsa.map).name == "room"
    assert not (sent / "tables/skill_ladder.csv").exists()
    assert fraglab.load_table("sarsa_games", sent)["gamma"].dropna().tolist() == GAMMAS
    assert set(fraglab.load_table("sarsa_cells", sent)["gamma"]) == set(GAMMAS)
    assert fraglab.load_table("exploration_runs", sent)["forget"].tolist() == FORGETS


@pytest.mark.parametrize(("named", "offset"), [(3, 0), (1, 2)])
def test_naming_the_calibrated_skill_asks_for_the_same_runs(named, offset):
    changes = {"sarsa.opponent_skill": named, "sarsa.skill_offset": offset}
    calibrated, by_name = (
        main_conditions(s)["sarsa"][5] for s in (Study(), vary(Study(), changes))
    )
    played = sarsa.as_played(calibrated, {"calibration": {"skill": 3}})
    assert identity(played) == identity(sarsa.as_played(by_name, {}))
    assert played.streams(7) == by_name.streams(7) == calibrated.streams(7)
    assert identity(played) != identity(sarsa.as_played(calibrated, {"calibration": {"skill": 4}}))
