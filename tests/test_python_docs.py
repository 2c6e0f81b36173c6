"""The examples of docs/python.md and docs/adding-an-experiment.md, run as they are written."""

import re
import runpy
import sys

import gymnasium
import pytest

import fraglab
from fraglab import envs
from fraglab.support.paths import project_root
from workspaces import TINY, Workspace


def page(name):
    return (project_root() / "docs" / name).read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"^```python\n(.*?)^```", page(name), re.MULTILINE | re.DOTALL)


def test_the_python_page_runs_on_the_published_study(capsys):
    exec("\n".join(examples("python.md")), {})
    comparison, step = capsys.readouterr().out.splitlines()
    difference, low, high = map(float, re.findall(r"[+-][\d.]+", comparison))
    assert low <= difference <= high
    assert step.endswith(", 3)")


def test_the_python_page_lists_the_whole_surface():
    names = [*dir(fraglab), *(id_ for id_ in gymnasium.registry if id_.startswith("fraglab/"))]
    names = [name.removeprefix("fraglab/") for name in names]
    for env in (
        envs.ExploreEnv,
        envs.FollowPathEnv,
        envs.ShootEnv,
        envs.DeathmatchEnv,
        envs.DREEnv,
    ):
        names += [f"`{setting}`" for setting in (*env.own_settings, *env.game_settings)]
    assert [name for name in names if name not in page("python.md")] == []


def test_the_default_dre_game_has_the_published_opponents():
    def first_game(**settings):
        env = gymnasium.make("fraglab/DRE-v1", deaths=2, **settings)
        _, info = env.reset(seed=1)
        while "scores" not in info:
            *_, info = env.step(0)
        return info["scores"]

    [skill] = fraglab.load_table("sarsa_games")["opponent_skill"].unique()
    assert first_game() == first_game(opponent_skill=int(skill))


def test_cma_es_learns_and_is_compared_with_a_study(tiny_study, monkeypatch, capsys):
    arguments = ["--runs", "2", "--generations", "8", "--study", str(tiny_study)]
    monkeypatch.setattr(sys, "argv", ["cmaes_explorer.py", *arguments])
    runpy.run_path(project_root() / "examples" / "cmaes_explorer.py", run_name="__main__")
    printed = capsys.readouterr().out
    runs = fraglab.load_table("exploration_runs", tiny_study)
    runs = runs.query("map == 'trainingday' and forget == 0.999")
    trained, difference = map(float, re.findall(r"(?:CMA-ES|difference) ([+\-\d.]+)", printed))
    assert trained > runs["still_test_fitness"].max()
    assert difference == pytest.approx(trained - runs["test_fitness"].mean(), abs=0.002)


def test_an_added_experiment_gets_its_table(tmp_path):
    workspace = Workspace(tmp_path).with_own_checkout()
    for example in examples("adding-an-experiment.md"):
        path = tmp_path / example.splitlines()[0].removeprefix("# ")
        with path.open("a", encoding="utf-8") as file:
            file.write(example)
    target = "results/added/tables/random_search_runs.csv"
    workspace.succeed("reproduce", target, "--configfile", TINY, "--config", "name=added")
    table = fraglab.load_table("random_search_runs", workspace.folder("added"))
    assert table.groupby(["map", "forget"]).size().tolist() == [2] * 4
    assert table["test_fitness"].between(0.1, 1).all()
