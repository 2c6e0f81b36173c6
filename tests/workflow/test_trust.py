"""No output is trusted because it exists, and no verdict because its checksum fits."""

import os
import shutil
import time

import pytest

from fraglab import cli
from fraglab.pipeline import snakemake_patches
from fraglab.pipeline.manifest import read_manifest
from fraglab.results.tables import study_folder
from fraglab.runs.jobs import flat
from fraglab.settings import Study
from fraglab.study.conditions import identity
from fraglab.study.registry import cost, main_conditions
from fraglab.study.verdicts import judge
from planted import planted_tables
from workspaces import TINY, Workspace

SMALL = """\
experiments: sarsa
sarsa: {runs: 2, gamma: 0.9, lambda: 0.9, deaths: 3, opponent_skill: 0}
skill_ladder: {runs: 1, seconds: 2}
"""
TABLES = ("reproduce", "--configfile", "small.yaml", "tables")


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "small.yaml").write_text(SMALL, encoding="utf-8")
    return Workspace(tmp_path)


@pytest.mark.slow
def test_edited_and_lost_files_are_made_again_and_nothing_is_lost(workspace):
    folder = workspace.folder("small")
    assert "Simulating takes about 2 seconds of CPU time" in workspace.succeed(*TABLES)
    table, settings = folder / "tables/sarsa_games.csv", folder / "settings.json"
    built = {path: path.read_bytes() for path in (table, settings)}
    table.write_bytes(built[table][:-9])
    os.utime(table, (1e9 * 2, 1e9 * 2))
    for path in folder.glob("runs/*/*/*.npz"):  # as if copied from a machine whose clock is ahead
        os.utime(path, (time.time() + 6 * 3600,) * 2)
    assert "kept as results/small/tables/sarsa_games-edited-1.csv" in workspace.succeed(*TABLES)
    assert table.with_stem("sarsa_games-edited-1").read_bytes() == built[table][:-9]
    settings.unlink()
    assert "kept as" not in workspace.succeed(*TABLES)
    assert {path: path.read_bytes() for path in built} == built


def test_an_edited_notebook_is_kept_and_a_cut_pdf_is_not_adopted(tiny_study, tmp_path):
    workspace = Workspace(tmp_path)
    folder = shutil.copytree(tiny_study, workspace.folder(tiny_study.name))
    (folder / "notebooks/sarsa.ipynb").write_text("my work")
    (folder / "supplement.pdf").write_bytes(b"%PDF")
    printed = workspace.succeed(
        "reproduce",
        "--configfile",
        TINY,
        "--config",
        "sarsa.runs=1",
        "sarsa",
        "--until",
        "tables_sarsa",
    )
    assert "notebooks/sarsa-edited-1.ipynb" in printed
    assert (folder / "notebooks/sarsa-edited-1.ipynb").read_text() == "my work"
    assert not (folder / "supplement.pdf").exists()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--touch"], "pass old results off"),
        (["--no-hooks"], "pass old results off"),
        (["--report", "r.html"], "build results/small first"),
    ],
)
def test_an_option_that_cannot_work_is_refused(workspace, monkeypatch, capsys, options, cause):
    monkeypatch.chdir(workspace.path)
    assert cli.main([*TABLES, *options]) == 2
    assert cause in capsys.readouterr().err
    assert not workspace.folder("small").exists()


@pytest.mark.slow
def test_a_users_folders_profile_and_home_are_respected(workspace):
    for name in ("default", "profiles/default", "mine"):
        (workspace.path / name).mkdir(parents=True)
    (workspace.path / "mine/config.yaml").write_text("cores: 5\n")
    workspace.environment.pop("XDG_CACHE_HOME", None)
    workspace.environment["HOME"] = str(
        workspace.path / "small.yaml"
    )  # no folder fits under a file
    assert "Provided cores: 5" in workspace.succeed(*TABLES, "--profile", "mine")


def test_a_patch_whose_target_has_moved_is_skipped():
    made = []
    for owner, name in (
        ("snakemake.gone:Scheduler", "x"),
        ("snakemake.cli", "gone"),
        ("os", "sep"),
    ):
        snakemake_patches.replace(owner, name, lambda old: made.append(old) or old)
    assert made == [os.sep]


def test_the_estimated_times_are_near_the_published_ones(tmp_path, capsys):
    measured = {
        each["identity"]: each["cpu_seconds"]
        for each in read_manifest(study_folder())["conditions"]
    }
    estimates = [
        (cost(c, c.runs).seconds, measured[identity(c)]) for c in flat(main_conditions(Study()))
    ]
    assert sum(taken for estimate, taken in estimates if not estimate) < 30
    assert all(0.5 < estimate / taken < 2 for estimate, taken in estimates if estimate)
    (tmp_path / "long.yaml").write_text("deathmatch: {population: 10000, generations: 100000}")
    assert cli.main(["check", str(tmp_path / "long.yaml")]) == 0
    assert " days of CPU time" in capsys.readouterr().out


def test_no_claim_is_judged_on_games_without_a_fight():
    games = planted_tables(True)["sarsa_games"].assign(kills=0, deaths=0)
    claims = judge({"sarsa_games": games}).query("experiment == 'sarsa' and threshold.notna()")
    assert set(claims["verdict"]) == {"not run"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game:\n  turn_rate:\n", "this is blank"),
        ("outline: [[0,0],[23,0],[23,17],[0,17]]\nstarts: [[2,2],[21,15]]", "in metres?"),
        (
            "outline: [[0,0],[900,0],[0,900]]\nstarts: [(100, 100), (300, 100)]",
            "not in parentheses",
        ),
        (
            "outline: [[0,0],[900,0],[0,900]]\nstarts:\n- (100, 100)\n- (300, 100)",
            "not in parentheses",
        ),
    ],
)
def test_a_message_names_the_cause(tmp_path, capsys, text, cause):
    (tmp_path / "mine.yaml").write_text(text)
    assert cli.main(["check", str(tmp_path / "mine.yaml")]) == 2
    assert cause in capsys.readouterr().err
