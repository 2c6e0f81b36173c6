"""Our Snakefile as a `module` of someone else's, under Snakemake's own defaults."""

import pytest

from workspaces import Workspace

THEIRS = """\
import fraglab

module study:
    snakefile: fraglab.SNAKEFILE
    config: {{"name": "mine", "experiments": ["sarsa"], "sarsa": {sarsa}}}
    {more}

use rule * from study as study_*

onstart:
    print("their own hook")

rule mine:
    input: "results/mine/tables/sarsa_games.csv"
    output: "results/mine/mine.txt"
    shell: "wc -l <{{input}} >{{output}}"
"""
GAMES = {"runs": 10, "gamma": 0.9, "lambda": 0.9, "deaths": 2, "calibration_games": 1}
OWN = "results/mine/mine.txt"  # a rule of theirs may write into the study's folder
BUILD = ("--cores", "1", OWN)


def importing(folder, more="", **changes):
    (folder / "Snakefile").write_text(THEIRS.format(sarsa=GAMES | changes, more=more))
    return Workspace(folder)


def test_a_module_builds_the_study_of_its_config_once_and_trusts_no_edited_table(tmp_path):
    assert "their own hook" in importing(tmp_path).succeed(*BUILD, program="snakemake")
    assert int((tmp_path / OWN).read_text()) == 1 + 2 * 10  # a header, one cell, random play
    assert "Nothing to be done" in importing(tmp_path).succeed(*BUILD, program="snakemake")

    table = tmp_path / "results/mine/tables/sarsa_games.csv"
    built = table.read_text()
    table.write_text("my work")
    importing(tmp_path).succeed(*BUILD, program="snakemake")
    assert table.read_text() == built
    assert table.with_stem("sarsa_games-edited-1").read_text() == "my work"
    assert not list(tmp_path.glob("results/mine/mine-edited-*"))


@pytest.mark.slow
def test_a_changed_config_reaches_the_user_s_own_rules(tmp_path):
    importing(tmp_path).succeed(*BUILD, program="snakemake")
    printed = importing(tmp_path, runs=3).succeed(*BUILD, program="snakemake")
    assert int((tmp_path / OWN).read_text()) == 1 + 2 * 3
    assert "simulate_calibration" not in printed


@pytest.mark.parametrize(
    ("more", "changes", "message"),
    [
        ("", {"run": 3}, "the module's `config`: sarsa.run"),
        pytest.param('prefix: "theirs"', {}, "takes no `prefix`", marks=pytest.mark.slow),
    ],
)
def test_a_module_that_cannot_work_gets_one_line(tmp_path, more, changes, message):
    printed = importing(tmp_path, more, **changes).fail(*BUILD, program="snakemake")
    assert message in printed.splitlines()[-1]
    assert not (tmp_path / "results").exists()
