"""What a change recomputes: all that it can affect, and nothing else."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from fraglab.runs import keys
from fraglab.experiments.registry import main_conditions
from fraglab.runs.jobs import Plan, flat
from fraglab.settings import load_study
from fraglab.support.paths import PACKAGE

EVOLVED = {"exploration", "path_following", "shooting", "deathmatch"}
GAMES = {"sarsa", "calibration", "lambda_check"}
EVERYTHING = EVOLVED | GAMES | {"skill_ladder"}


def files(overrides: dict[str, Any] | None = None) -> set[Path]:
    plan = Plan(Path(), flat(main_conditions(load_study(overrides=overrides))))
    return set(map(Path, plan.files(plan.conditions.values())))


def experiments(paths: set[Path]) -> set[str]:
    return {path.parts[1] for path in paths}


@pytest.mark.parametrize(
    ("overrides", "recomputed"),
    [
        ({"name": "other"}, set()),
        ({"sarsa.gamma": ["0", "0.3"]}, set()),
        ({"experiments": "deathmatch"}, set()),
        ({"seed": 2}, EVERYTHING),
        ({"game.decision_period": 0.1}, EVERYTHING),
        ({"evolution.test_episodes": 51}, EVOLVED),
        ({"evolution.lstm_mutation": 0.02}, {"deathmatch"}),
        ({"exploration.patience": 21}, {"exploration", "deathmatch"}),
        ({"shooting.generations": 99}, {"shooting", "deathmatch"}),
        ({"game.unreachable_nodes": {"trite": 0}}, {"exploration", "deathmatch"}),
        ({"sarsa.alpha": 0.1}, {"sarsa", "lambda_check"}),
        ({"sarsa.calibration_games": 51}, GAMES),
    ],
)
def test_a_setting_recomputes_what_it_affects(
    overrides: dict[str, Any], recomputed: set[str]
) -> None:
    assert experiments(files(overrides) - files()) == recomputed


def test_more_runs_recompute_one_partial_block_at_most() -> None:
    def blocks(runs: int) -> set[str]:
        settings = {"experiments": "shooting", "shooting.runs": runs}
        return {"/".join(path.parts[2:]) for path in files(settings)}

    assert [name.split("/")[1] for name in blocks(12) - blocks(21)] == ["10-11.npz"]
    assert len(blocks(21)) == 5


def test_deathmatch_alone_still_gets_its_parts() -> None:
    assert experiments(files({"experiments": "deathmatch"})) == EVOLVED | {"skill_ladder"}


def test_a_map_counts_by_its_content(tmp_path: Path) -> None:
    room = "name: room\noutline: [[0, 0], [900, 0], [900, 900], [0, 900]]\n"
    room += "starts: [[100, 100], [800, 800]]\npath_nodes: [[450, 450]]\n"

    def planned(file: str, text: str) -> set[Path]:
        (tmp_path / file).write_text(text, encoding="utf-8")
        return files({"shooting.map": str(tmp_path / file)})

    first = planned("a.yaml", room)
    assert planned("b.yaml", f"# A comment\n{room}") == first
    edited = planned("a.yaml", room.replace("450]]", "451]]"))
    assert experiments(edited - first) == {"shooting", "deathmatch"}


def test_a_smaller_extended_condition_reads_the_main_study_s_block() -> None:
    main, cut = (
        main_conditions(load_study(overrides={"shooting.runs": runs}))["shooting"]
        for runs in (4, 2)
    )
    plan = Plan(Path(), main, cut)
    assert [Path(file).name for file in plan.files([*main, *cut])] == ["0-3.npz"]


@pytest.fixture
def package(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Path]:
    """A copy of the package, whose files the keys then hash."""
    ignored = shutil.ignore_patterns("*.so", "__pycache__")
    monkeypatch.setattr(
        keys, "PACKAGE", shutil.copytree(PACKAGE, tmp_path / "fraglab", ignore=ignored)
    )
    yield keys.PACKAGE
    keys._code.cache_clear()


@pytest.mark.parametrize(
    ("pattern", "recomputed"),
    [
        ("portable/*.pyx", EVERYTHING),
        ("sim/*.pxd", EVERYTHING),
        ("agents/*.pyx", EVERYTHING),
        ("tasks/*.py", EVERYTHING),
        ("evolve/nsga2.py", EVERYTHING),
        ("experiments/base.py", EVERYTHING),
        ("experiments/champions.py", {"exploration", "path_following", "deathmatch"}),
        ("experiments/deathmatch.py", {"deathmatch"}),
        ("experiments/calibration.py", GAMES),
        ("experiments/questions/*.py", set()),
        ("tidy/*.py", set()),
        ("analysis/*.py", set()),
        ("report/*.py", set()),
    ],
)
def test_edited_code_recomputes_what_it_affects(
    package: Path, pattern: str, recomputed: set[str]
) -> None:
    before = files()
    with max(package.glob(pattern)).open("a") as source:
        source.write("# edited\n")
    keys._code.cache_clear()
    assert experiments(files() - before) == recomputed


def test_a_checkout_with_other_line_ends_has_the_same_keys(package: Path) -> None:
    before = files()
    for source in package.glob("*/*.py*"):
        source.write_bytes(source.read_bytes().replace(b"\n", b"\r\n"))
    keys._code.cache_clear()
    assert files() == before
