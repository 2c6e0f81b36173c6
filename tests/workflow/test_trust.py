"""No output is trusted because it exists, and no verdict because its checksum fits."""

import pytest

from fraglab import cli
from fraglab.experiments.registry import conditions_of
from fraglab.experiments.summary.verdicts import judge
from fraglab.pipeline.manifest import read_manifest
from fraglab.results.tables import study_folder
from fraglab.settings import Study
from fraglab.study.conditions import identity
from fraglab.study.kinds import cost
from planted import planted_tables


def test_the_estimated_times_are_near_the_published_ones(tmp_path, capsys):
    measured = {
        each["identity"]: each["cpu_seconds"]
        for each in read_manifest(study_folder())["conditions"]
    }
    estimates = [
        (cost(c, c.runs).seconds, measured[identity(c)]) for c in conditions_of(Study(), "main")
    ]
    estimated, whole = map(sum, zip(*estimates, strict=True))
    pace = whole / estimated  # of the machine that made the published runs
    assert 0.25 < pace < 4
    assert sum(taken for estimate, taken in estimates if not estimate) < 0.02 * whole
    assert all(0.5 < pace * estimate / taken < 2 for estimate, taken in estimates if estimate)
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
