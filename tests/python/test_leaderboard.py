"""A user's bots beside the study's, and the study's figures in a user's hands."""

import io

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from pytest import approx

import fraglab
from fraglab.experiments.controls.scripts import SCRIPTS
from fraglab.policies import leaderboard

NUMBERS = ["estimate", "ci_low", "ci_high", "runs"]


@pytest.fixture
def any_runs_will_do(monkeypatch):
    monkeypatch.setattr(leaderboard, "MINIMUM_RUNS", 2)


@pytest.mark.usefixtures("any_runs_will_do")
@pytest.mark.parametrize(
    ("experiment", "labels", "name"),
    [
        ("exploration", {"map": "trite", "forget": 0.999}, "evolved network"),
        ("path_following", {"map": "trite"}, "evolved network"),
        ("shooting", {}, "script"),
        ("deathmatch", {"controller": "hierarchical"}, "script"),
        ("sarsa", {"policy": "random"}, "random play"),
    ],
)
def test_the_studys_own_bots_given_as_yours_get_their_rows(tiny_study, experiment, labels, name):
    alone = fraglab.leaderboard(experiment, study=tiny_study, **labels).set_index("name")
    assert set(alone["kind"]) == {"floor", "paper", "script"}
    runs = range(alone.loc[name, "runs"])
    bots = [fraglab.load_controller(experiment, run, study=tiny_study, **labels) for run in runs]
    if name == "script":
        bots = [SCRIPTS[experiment](bot.task_recipe) for bot in bots]
    board = fraglab.leaderboard(experiment, {"mine": bots}, tiny_study, **labels).set_index("name")
    assert board.drop("mine").equals(alone)
    assert board.loc["mine", "kind"] == "yours"
    ours, theirs = (board.loc[each, NUMBERS].tolist() for each in ("mine", name))
    assert ours == approx(theirs, rel=1e-5, abs=1e-6, nan_ok=True)


def test_too_few_runs_get_no_interval_and_are_drawn(tiny_study):
    mine = {"a $ and $ sign": [lambda seen: [1, seen[12]]] * 3}
    with pytest.warns(UserWarning, match="too few runs for an interval: 3"):
        board = fraglab.leaderboard("path_following", mine, tiny_study, map="trite")
    row = board.iloc[-1]
    assert row["estimate"] > 0 and row[["ci_low", "ci_high"]].isna().all()
    figure = fraglab.figure(pd.concat([board, fraglab.leaderboard("shooting", study=tiny_study)]))
    texts = [text.get_text() for text in figure.axes[0].texts]
    assert f"a $ and $ sign: {row['estimate']:.1f}" in texts and "Shoot a still target" in texts


@pytest.mark.parametrize(
    ("experiment", "policies", "labels", "message"),
    [
        ("explore", None, {}, "give one of exploration, path_following"),
        ("exploration", None, {}, "several leaderboards.*map='trite'"),
        ("sarsa", None, {"gamma": 0.9}, "no leaderboard with gamma=0.9"),
        ("shooting", [len], {}, "gives each name a list"),
        ("shooting", {"mine": []}, {}, "'mine' has no policies"),
        ("shooting", {"mine": [np.zeros(3)]}, {}, "each run of 'mine' must be"),
        ("shooting", {"mine": lambda seen: [0]}, {}, "run 0 of 'mine'.* bad action"),
    ],
)
def test_a_bad_leaderboard_is_explained(tiny_study, experiment, policies, labels, message):
    with pytest.raises(ValueError, match=message):
        fraglab.leaderboard(experiment, policies, tiny_study, **labels)


def test_a_figure_is_the_studys_own_and_leaves_the_users_style_alone(tiny_study):
    with mpl.rc_context({"font.size": 30, "xtick.labelsize": 30}):
        before, file = dict(mpl.rcParams), io.BytesIO()
        fraglab.figure("vanhoorn_figure_4", tiny_study).savefig(file, format="png")
        assert dict(mpl.rcParams) == before
    ours, built = (
        np.array(Image.open(each).convert("L"), float)
        for each in (file, tiny_study / "figures" / "vanhoorn_figure_4.png")
    )
    assert np.abs(ours - built).mean() < 1  # of 255


def test_a_figure_that_cannot_be_drawn_is_explained(tiny_study):
    with pytest.raises(ValueError, match="no figure 'yardstick'; give one of .*yardsticks"):
        fraglab.figure("yardstick", tiny_study)
    with pytest.raises(ValueError, match="from its floor to its script"):
        fraglab.figure(fraglab.leaderboard("shooting", study=tiny_study).iloc[1:])
