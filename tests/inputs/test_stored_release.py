"""What version 1.0.0 stored still opens.

`stored/study-1.0.0` was built by that version, and must never be built again. It keeps its tables,
controllers and manifest, and of the run files those of shooting.
"""

import json
import shutil
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import fraglab
from fraglab.cli import main
from fraglab.runs.digests import read_digests
from fraglab.runs.store import RunStore, digest
from fraglab.settings import load_settings, load_study

STUDY = Path(__file__).parents[1] / "stored" / "study-1.0.0"


def mean_scores(bot):
    env, scores = bot.environment(), []
    for seed in bot.seeds:
        observation, info = env.reset(seed=seed)
        bot.reset(seed)
        while "scores" not in info:
            observation, *_, info = env.step(bot.act(observation))
        scores.append(info["scores"])
    return {name: np.mean([each[name] for each in scores]) for name in scores[0]}


@pytest.mark.parametrize("name", [None, "settings.json", "my old study.json"])
def test_its_settings_keep_their_readings(name, tmp_path):
    if name:
        study = load_study(shutil.copy(STUDY / "settings.json", tmp_path / name))
    else:
        study = load_settings(STUDY)
    game, sarsa = study.game, study.sarsa
    assert (game.friction, game.strafe, game.radians, game.turn_rate) == (False, False, False, None)
    assert study.deathmatch.explorer_runs == 1
    assert (sarsa.keep_firing, sarsa.flag_seconds, sarsa.change_weapon) == (False, 0.5, "any")
    assert not sarsa.grenades_clear


def test_a_study_written_in_json_gets_the_present_defaults(tmp_path):
    (tmp_path / "settings.json").write_text(json.dumps({"game": {"slices": 12}}))
    assert load_study(tmp_path / "settings.json").game.friction


@pytest.mark.parametrize(
    ("experiment", "table", "score"),
    [
        ("exploration", "exploration_runs", "fitness"),
        ("path_following", "path_following_runs", "fitness"),
        ("shooting", "shooting_fronts", "damage"),
    ],
)
def test_explorers_followers_and_shooters_keep_their_scores(experiment, table, score):
    rows = fraglab.load_table(table, STUDY)
    assert rows[f"test_{score}"].nunique() > 1
    for row in rows.to_dict("records"):
        labels = {name: row[name] for name in ("map", "run", "member") if name in row}
        with warnings.catch_warnings(action="error"):
            bot = fraglab.load_controller(experiment, study=STUDY, **labels)
        assert mean_scores(bot)[score] == pytest.approx(row[f"test_{score}"], rel=1e-6)


@pytest.mark.parametrize(
    ("experiment", "labels"),
    [
        ("deathmatch", {"controller": "hierarchical"}),
        ("deathmatch", {"controller": "monolithic"}),
        ("sarsa", {"policy": "random"}),
    ],
)
def test_fighters_act_and_replay_with_a_note(experiment, labels, tmp_path, capsys):
    with pytest.warns(UserWarning, match="rules were corrected since"):
        bot = fraglab.load_controller(experiment, study=STUDY, **labels)
    assert mean_scores(bot)["deaths"] >= (2 if experiment == "sarsa" else 0)
    [(label, value)], page = labels.items(), tmp_path / "old.html"
    assert main(["replay", experiment, f"--study={STUDY}", f"--{label}={value}", f"-o{page}"]) == 0
    assert "rules were corrected since" in capsys.readouterr().out
    assert "rules were corrected since" in page.read_text(encoding="utf-8")


def test_verify_checks_what_still_applies_and_names_the_rest(capsys):
    assert main(["verify", str(STUDY), "--runs", "9"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[-1].startswith("Verified: 6 of 6 runs")
    left_out = {
        line.split()[2].rstrip(","): line for line in lines if line.startswith("not checked")
    }
    assert "rules of a fight" in left_out["deathmatch"] and "rules of a fight" in left_out["sarsa"]
    assert "nodes and links" in left_out["exploration"]
    assert "shooting" not in left_out


def test_verify_still_sees_an_altered_file(tmp_path, capsys):
    copy = shutil.copytree(STUDY, tmp_path / "copy")
    (copy / "tables" / "sarsa_games.csv").write_text("policy\n")
    assert main(["verify", str(copy)]) == 1
    assert "sarsa_games.csv" in capsys.readouterr().out


def test_its_run_files_open(monkeypatch):
    from fraglab.experiments.shooting import runs as shooting

    [directory] = (STUDY / "runs" / "shooting").iterdir()
    monkeypatch.setattr(RunStore, "directory", lambda *_: directory)
    runs = RunStore(STUDY).runs(*shooting.conditions(load_settings(STUDY)))
    [stored] = [each.runs for each in read_digests(STUDY).values() if each.label == "shooting"]
    assert [digest(arrays) for _, arrays in runs] == stored


@pytest.mark.filterwarnings("ignore:.*is out of date")
def test_a_v0_environment_plays_as_it_did_and_v1_by_the_new_readings():
    bot = fraglab.load_controller("path_following", study=STUDY, map="bigroom")
    listed = fraglab.load_table("path_following_runs", STUDY).query("map == 'bigroom' and run == 0")
    scores = []
    for version in (0, 1):
        settings = {"map": "bigroom", "seconds": 10, "turn_rate": None}
        env = gymnasium.make(f"fraglab/FollowPath-v{version}", **settings)
        bot.environment = lambda env=env: env
        scores.append(mean_scores(bot)["fitness"])
    assert scores[0] == pytest.approx(listed["test_fitness"].item(), rel=1e-6) != scores[1]
