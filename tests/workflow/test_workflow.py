"""The workflow as a user runs it: what it builds, and what it does with each setting and option."""

import json
import re
import shutil
from pathlib import Path

import pytest

from fraglab import cli
from fraglab.pipeline.request import read_overrides, read_request
from fraglab.settings import EXPERIMENTS, Study
from fraglab.support.errors import InputError
from fraglab.support.files import checksum
from fraglab.support.paths import project_root
from workspaces import SMALL, TABLES, TINY, Workspace

NOTHING = "Nothing to be done"
BARE = ("--snakefile", project_root() / "Snakefile")


@pytest.fixture
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Workspace(tmp_path).with_small_study()


def profile(name, text):
    Path(name).mkdir()
    Path(name, "config.yaml").write_text(text)
    return "--profile", name


def test_the_rules_state_every_file_that_a_build_writes_and_it_ends_with_its_verdicts(tiny_build):
    """The manifest lists the rules' outputs, and the folder holds what the steps wrote."""
    folder, printed = tiny_build
    manifest = json.loads((folder / "manifest.json").read_bytes())
    made = {
        path.relative_to(folder).as_posix(): checksum(path)
        for path in folder.rglob("*")
        if path.is_file() and path.relative_to(folder).parts[0] not in ("runs", "logs", ".plan")
    }
    del made["manifest.json"]
    assert manifest["checksums"] == made
    assert {"supplement.pdf", "tables/claims.csv", "tables/robustness.csv"} <= {*made}
    assert {f"notebooks/{name}.ipynb" for name in EXPERIMENTS} <= {*made}
    assert all(manifest["cpu_seconds"][name] >= 0 for name in EXPERIMENTS)
    assert re.search(r"^\[0:\d\d:\d\d, .* left\] \d+ of \d+ jobs done: .*, runs 0-", printed, re.M)
    ending = printed.partition("jobs done: all")[2]
    assert "too few runs" in ending
    assert f"results/{folder.name}/supplement.pdf" in ending


@pytest.mark.slow
def test_nothing_is_built_twice_and_the_report_has_captions(tiny_study, tmp_path):
    workspace = Workspace(tmp_path)
    shutil.copytree(tiny_study, workspace.folder(tiny_study.name))
    bare = workspace.succeed(*BARE, "--configfile", TINY, program="snakemake")
    assert f"results/{tiny_study.name}/supplement.pdf" in bare.partition(NOTHING)[2]

    workspace.succeed("reproduce", "--configfile", TINY, "--report", "report.html")
    page = (workspace.path / "report.html").read_text(encoding="utf-8")
    for words in ("stand-in simulator", "Each number in its text", "kill_death_difference"):
        assert words in page
    assert str(tmp_path) not in page
    assert str(project_root()) not in page


@pytest.mark.slow
def test_one_experiment_s_target_simulates_no_other(workspace):
    Path("redraw").mkdir()  # A folder of this name is no target.
    planned = workspace.succeed("reproduce", "--directory", "redraw", "sarsa", "--dry-run")
    assert "simulate_sarsa" in planned
    assert "figures_sarsa" in planned
    assert not [name for name in EXPERIMENTS[:4] if f"simulate_{name}" in planned]


@pytest.mark.parametrize(
    ("targets", "rules"),
    [
        ("notebooks", ["notebooks"]),
        ("path_following tables_questions", ["figures_path_following", "tables_questions"]),
    ],
)
def test_a_rule_s_name_is_a_target(workspace, targets, rules):
    planned = workspace.succeed(*TABLES[:3], *targets.split(), "--dry-run")
    assert [rule for rule in rules if f"1 {rule}" not in planned] == []
    assert "supplement" not in planned


def test_a_dry_run_of_the_full_study_fits_a_screen_and_gives_the_time(workspace):
    workspace.environment["COLUMNS"] = "80"
    lines = workspace.succeed("reproduce", "--dry-run").splitlines()
    assert len(lines) <= 25
    assert re.fullmatch(r"Simulating takes about \d+ minutes of CPU time, .* of disk\.", lines[-1])


def test_lint_complains_only_that_the_rules_share_one_environment(workspace):
    process = workspace.start(*BARE, "--lint", "text", program="snakemake")
    complaints = set(re.findall(r"^ +\* (.*)", process.communicate()[0], re.M))
    assert complaints == {"Specify a conda environment or container for each rule.:"}


def test_a_dry_run_plans_the_study_of_a_profile_and_the_command_and_writes_nothing(workspace):
    Path("mine.yaml").write_text(SMALL, encoding="utf-16", newline="\r\n")
    theirs = profile("theirs", "configfile: mine.yaml\nconfig: [path_following.runs=3, name=a]\n")
    unused = "sarsa.alpha=0.5"
    planned = workspace.succeed("reproduce", *theirs, "--config", "name=b", unused, "tables", "-np")
    assert "change no run: sarsa.alpha" in planned
    blocks = re.findall(r"results/b/runs/(\w+)/\w+/([\d-]+)\.npz", planned)
    assert {block for block in blocks if block[0] != "controls"} == {("path_following", "0-2")}
    assert "supplement" not in planned
    assert not Path("results").exists()


@pytest.mark.slow
def test_bare_snakemake_builds_the_same_study(workspace):
    settings = ("--config", "name=007", "game={turn_rate: 3e2}")
    workspace.succeed(*BARE, "tables", *TABLES[1:3], *settings, program="snakemake")
    assert json.loads(Path("results/007/settings.json").read_bytes())["game"]["turn_rate"] == 300
    assert NOTHING in workspace.succeed(*TABLES, *settings)


@pytest.mark.slow
def test_a_users_folders_profile_and_home_are_respected(workspace):
    for name in ("default", "profiles/default"):
        Path(name).mkdir(parents=True)
    workspace.environment.pop("XDG_CACHE_HOME", None)
    workspace.environment["HOME"] = str(workspace.path / "mine.yaml")  # no folder fits under a file
    early = ("--until", "simulate_path_following")
    printed = workspace.succeed(*TABLES[:3], *profile("mine", "cores: 5\n"), *early)
    assert "Provided cores: 5" in printed
    assert "Simulating takes about 2 seconds of CPU time" in printed
    assert "The results are in results/mine/" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--configfile absent.yaml", "absent.yaml: cannot read it"),
        ("--configfile mine.yaml other.yaml", "takes one study"),
        ("--configfile other.yaml --profile theirs", "takes one study"),
        ("--config sarsa.run=3", "--config: sarsa.run"),
        ("--config name=Full seed=2", "the name of the full study"),
        ("--configfile config/full.yaml --config seed=2", "the name of the full study"),
        ("--config name=redrawn", "belongs to `redraw`"),
        ("--config data=results/mine", "holds no finished study"),
        ("redraw --configfile mine.yaml", "cannot use mine.yaml"),
        ("redraw --profile theirs", "cannot use mine.yaml"),
        ("redraw --config seed=2", "cannot use seed"),
        ("--configfile mine.yaml --report r.html", "build results/mine first"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(workspace, capsys, arguments, message):
    profile("theirs", "configfile: mine.yaml\n")
    assert cli.main(["reproduce", *arguments.split()]) == 2
    assert message in capsys.readouterr().err.splitlines()[-1]
    assert not Path("results").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tables --no-hook", "--no-hooks could pass old results off"),
        pytest.param("tables --profile theirs", "--touch could pass", marks=pytest.mark.slow),
        pytest.param("figures_sarssa", "no rule `figures_sarssa`", marks=pytest.mark.slow),
        pytest.param("sarsa", "leaves out sarsa", marks=pytest.mark.slow),
        ("figures_sarsa", "leaves out all that the rule `figures_sarsa` makes"),
        pytest.param("tables_sweep", "the rule `tables_sweep` makes", marks=pytest.mark.slow),
        pytest.param("all publish", "only the full study is published", marks=pytest.mark.slow),
    ],
)
def test_a_target_or_option_that_cannot_work_gets_one_message(workspace, arguments, message):
    profile("theirs", "touch: true\n")
    printed = workspace.fail(*TABLES[:3], *arguments.split()).splitlines()
    (said,) = [line for line in printed if line.startswith("fraglab: ")]
    assert message in said
    assert not Path("results").exists()


@pytest.mark.parametrize(
    ("overrides", "folder"),
    [
        ({}, "full"),
        ({"sarsa.deaths": str(Study().sarsa.deaths), "extended.by_default": "true"}, "full"),
        ({"sarsa.deaths": "2000"}, "changed"),
    ],
)
def test_a_changed_study_never_takes_the_full_one_s_folder(overrides, folder):
    assert read_request([], overrides).name == folder


def test_overrides_are_read_as_a_file_s_values_are():
    words = ["name=007", "sarsa={alpha: 1e-5, gamma: [0, 0.9]}", "exploration.maps=[a=b.yaml]"]
    assert read_overrides(words) == {
        "name": "007",
        "sarsa": {"alpha": "1e-5", "gamma": ["0", "0.9"]},
        "exploration.maps": ["a=b.yaml"],
    }
    for bad in (["seed=1", "seed=2"], ["sarsa={runs: 1, runs: 2}"], ["sarsa={runs:"], ["seed"]):
        with pytest.raises(InputError, match="--config"):
            read_overrides(bad)
