"""The workflow as a user runs it: what it builds, and that it never leaves a stale result."""

import json
import os
import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml

from fraglab.cli.reproduce import read_overrides
from fraglab.settings import EXPERIMENTS
from fraglab.study.registry import FOLDERS
from fraglab.support.errors import InputError
from fraglab.support.files import checksum
from fraglab.support.paths import project_root
from workspaces import TINY, Workspace, written_at

NOTHING = "Nothing to be done"
STUDY = """\
experiments: shooting
evolution: {episodes: 1, select_episodes: 1, test_episodes: 2}
shooting: {runs: 2, population: 4, generations: 1, seconds: 5}
"""
TABLES = ("reproduce", "--configfile", "mine.yaml", "tables")


@pytest.fixture
def workspace(tmp_path: Path) -> Workspace:
    (tmp_path / "mine.yaml").write_text(STUDY, encoding="utf-8")
    return Workspace(tmp_path)


def test_a_build_makes_every_output_and_ends_with_its_verdicts(
    tiny_build: tuple[Path, str],
) -> None:
    folder, printed = tiny_build
    manifest = json.loads((folder / "manifest.json").read_bytes())
    made = {
        path.relative_to(folder).as_posix(): checksum(path)
        for path in folder.rglob("*")
        if path.is_file() and path.relative_to(folder).parts[0] not in ("runs", ".plan")
    }
    del made["manifest.json"]
    assert manifest["checksums"] == made
    assert {"supplement.pdf", "tables/claims.csv", "tables/robustness.csv"} <= {*made}
    assert {f"notebooks/{name}.ipynb" for name in EXPERIMENTS} <= {*made}
    assert all(manifest["cpu_seconds"][name] >= 0 for name in EXPERIMENTS)
    ending = printed.partition("jobs done: all")[2]
    assert "too few runs" in ending
    assert f"results/{folder.name}/supplement.pdf" in ending


@pytest.mark.slow
def test_the_report_has_captions_and_nothing_is_built_twice(tiny_study: Path) -> None:
    workspace = Workspace(tiny_study.parents[1])
    ending = workspace.succeed("reproduce", "--configfile", TINY).partition(NOTHING)[2]
    assert "too few runs" in ending
    assert f"results/{tiny_study.name}/supplement.pdf" in ending
    workspace.succeed("reproduce", "--configfile", TINY, "--report", "report.html")
    page = (workspace.path / "report.html").read_text(encoding="utf-8")
    for words in ("stand-in simulator", "Each number in its text", "kill_death_difference"):
        assert words in page


def test_one_experiment_s_target_simulates_no_other(workspace: Workspace) -> None:
    planned = workspace.succeed("reproduce", "sarsa", "--dry-run", "--quiet", "rules")
    assert "simulate_sarsa" in planned
    assert "figures_sarsa" in planned
    assert not [name for name in EXPERIMENTS[:4] if f"simulate_{name}" in planned]


def test_the_cluster_profile_groups_the_blocks_of_every_experiment() -> None:
    profile = yaml.safe_load((project_root() / "profiles/slurm/config.yaml").read_bytes())
    assert set(profile["group-components"]) == {
        kind.replace(".", "_") for each in FOLDERS for kind in each.kinds
    }


def test_a_build_that_stops_early_says_where_its_results_are(workspace: Workspace) -> None:
    # This also plans another rule before the manifest, whose last stamp is written only then.
    early = ("reproduce", "--configfile", "mine.yaml", "--until", "tables_shooting")
    assert "The results are in results/mine/" in workspace.succeed(*early)


@pytest.mark.slow
def test_a_setting_changed_and_changed_back(workspace: Workspace) -> None:
    folder = workspace.folder("mine")
    workspace.succeed(*TABLES)
    table, runs = folder / "tables/shooting_fronts.csv", written_at(folder)
    first = table.read_bytes()

    workspace.succeed(*TABLES, "--config", "seed=2", "--dry-run")
    assert table.read_bytes() == first
    # Neither newer outputs nor Snakemake's lost memory may hide the change.
    os.utime(table)
    shutil.rmtree(workspace.path / ".snakemake")
    workspace.succeed(*TABLES, "--config", "seed=2")
    assert table.read_bytes() != first
    assert json.loads((folder / "settings.json").read_bytes())["seed"] == 2

    workspace.succeed(*TABLES)
    assert table.read_bytes() == first
    assert runs.items() < written_at(folder).items()


@pytest.mark.slow
def test_outputs_of_other_settings_go_even_if_no_target_replaces_them(
    tiny_study: Path, tmp_path: Path
) -> None:
    workspace = Workspace(tmp_path)
    folder = shutil.copytree(tiny_study, workspace.folder(tiny_study.name))
    (folder / "notebooks/mine.ipynb").write_text("{}")
    runs, kept = written_at(folder), written_at(folder, "tables/shooting_*")
    changes = ("experiments=[path_following, shooting]", "path_following.runs=1")
    workspace.succeed("reproduce", "--configfile", TINY, "--config", *changes, "tables")
    assert runs.items() < written_at(folder).items()
    assert written_at(folder, "tables/[!pc]*") == kept
    assert set(pd.read_csv(folder / "tables/path_following_runs.csv")["run"]) == {0}
    left = [*folder.glob("figures/*"), *folder.glob("notebooks/*"), *folder.glob("*.pdf")]
    assert left == [folder / "notebooks/mine.ipynb"]
    assert not (folder / "manifest.json").exists()


@pytest.mark.slow
def test_edits_to_code(workspace: Workspace) -> None:
    workspace.with_own_checkout()
    folder, package = workspace.folder("mine"), workspace.path / "src/fraglab"
    workspace.succeed(*TABLES)
    runs = written_at(folder)

    def edit(path: Path) -> None:
        path.write_bytes(path.read_bytes() + b"edited = True\n")

    edit(package / "experiments/shooting/figures.py")
    shutil.rmtree(workspace.path / ".snakemake")
    for path in workspace.path.rglob("*"):
        if "results" not in path.relative_to(workspace.path).parts:
            os.utime(path)
    assert "The results are in results/mine/" in workspace.succeed(*TABLES).partition(NOTHING)[2]

    with (package / "evolve/nsga2.py").open("a") as source:
        source.write("# A comment changes no run.\n")
    assert "rule simulate_" not in workspace.succeed(*TABLES, "--dry-run")

    # An edit counts even if it keeps an old time, as one copied from elsewhere does.
    edit(package / "evolve/nsga2.py")
    os.utime(package / "evolve/nsga2.py", (1e9, 1e9))
    assert "tables_shooting" in workspace.succeed(*TABLES)
    assert len(written_at(folder)) == 2 * len(runs)

    edit(max(package.glob("sim/*.pyx")))
    assert "compiled core is out of date" in workspace.fail(*TABLES)


@pytest.mark.slow
def test_more_runs_upstream_keep_the_runs_that_built_on_the_first(
    tiny_study: Path, tmp_path: Path
) -> None:
    workspace = Workspace(tmp_path)
    folder = workspace.folder(tiny_study.name)
    shutil.copytree(tiny_study / "runs", folder / "runs", copy_function=shutil.copy)
    runs = written_at(folder)
    changes = ("experiments=[shooting, deathmatch]", "shooting.runs=3")
    workspace.succeed("reproduce", "tables", "--configfile", TINY, "--config", *changes)
    new = dict(written_at(folder).items() - runs.items())
    blocks = {(name.split("/")[1], Path(name).name) for name in new}
    assert blocks - {("controls", "0-2.npz")} == {("shooting", "0-2.npz")}
    name = "tables/deathmatch_fronts.csv"
    assert (folder / name).read_bytes() == (tiny_study / name).read_bytes()
    name = "tables/shooting_fronts.csv"
    assert (folder / name).read_bytes().startswith((tiny_study / name).read_bytes())
    assert set(pd.read_csv(folder / name)["run"]) == {0, 1, 2}


@pytest.mark.slow
def test_a_damaged_run_file_is_named_and_never_tabulated(workspace: Workspace) -> None:
    folder = workspace.folder("mine")
    workspace.succeed(*TABLES)
    (block,), table = folder.glob("runs/shooting/*/*.npz"), folder / "tables/shooting_fronts.csv"
    good = table.read_bytes()
    block.write_bytes(block.read_bytes()[:-100])
    assert f"rm {block.relative_to(workspace.path)}" in workspace.fail(*TABLES)
    assert not table.exists()
    block.unlink()
    workspace.succeed(*TABLES)
    assert table.read_bytes() == good


def test_a_utf16_study_with_a_target_after_it(workspace: Workspace) -> None:
    (workspace.path / "mine.yaml").write_text(STUDY, encoding="utf-16", newline="\r\n")
    planned = workspace.succeed(*TABLES, "--dry-run")
    assert "results/mine/tables/shooting_fronts.csv" in planned
    assert "supplement" not in planned


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["publish"], "results/full is unfinished"),
        (["--configfile", "absent.yaml"], "absent.yaml: cannot read it"),
        (["--configfile", "mine.yaml", "other.yaml"], "takes one study"),
        (["--configfile", "mine.yaml", "sarsa"], "leaves out sarsa"),
        (["--config", "sarsa.run=3"], "--config: sarsa.run"),
        (["--config", "seed=2", "all", "publish"], "differs from it in seed"),
    ],
)
def test_bad_arguments_get_one_message(
    workspace: Workspace, arguments: list[str], message: str
) -> None:
    printed = workspace.fail("reproduce", *arguments).splitlines()
    (said,) = [line for line in printed if line.startswith("fraglab: ")]
    assert message in said
    assert not list(workspace.path.glob("results/*/runs"))


def test_overrides_are_read_as_a_file_s_values_are() -> None:
    words = ["name=007", "sarsa={alpha: 1e-5, gamma: [0, 0.9]}", "exploration.maps=[a=b.yaml]"]
    assert read_overrides(words) == {
        "name": "007",
        "sarsa": {"alpha": "1e-5", "gamma": ["0", "0.9"]},
        "exploration.maps": ["a=b.yaml"],
    }
    for bad in (["seed=1", "seed=2"], ["sarsa={runs: 1, runs: 2}"], ["sarsa={runs:"]):
        with pytest.raises(InputError, match="--config"):
            read_overrides(bad)
