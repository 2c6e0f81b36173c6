"""Imports and cimports point down only."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from fraglab.study.registry import FOLDERS
from fraglab.support.compiled import files_in
from fraglab.support.paths import PACKAGE, project_root

# From the bottom up. A part may use those on the lines before its own, and itself.
LAYERS = [
    "support portable",
    "results yaml_input sim evolve plan",
    "maps agents",
    "tasks stats",
    "settings",
    "render",
    "plotting",
    "experiments",
    "runs replay analysis envs",
    "report policies",
    "pipeline",
    "cli",
    "__init__ __main__",
]
LEVEL = {part: level for level, line in enumerate(LAYERS) for part in line.split()}
# A run's key hashes these, so they may use nothing that it does not hash.
CORE = {"portable", "sim", "agents", "tasks", "evolve"}

STATEMENT = re.compile(
    r"^[ \t]*(?:from +(?P<origin>[\w.]+) +)?c?import +(?P<names>\([^)]*\)|.*)", re.MULTILINE
)


def modules_used(text: str, package: str) -> set[tuple[str, ...]]:
    """What a Python or Cython source inside `package` imports from fraglab, as name parts."""
    used = set()
    for origin, names in STATEMENT.findall(text):
        if dots := len(origin) - len(origin.lstrip(".")):
            origin = f"{package.rsplit('.', dots - 1)[0]}.{origin[dots:]}"
        for name in re.findall(r"[\w.]+", re.sub(r"#.*|\bas +\w+", "", names)):
            top, *below = filter(None, f"{origin}.{name}".split("."))
            if top == "fraglab" and below and below != ["__version__"]:
                used.add(tuple(below))
    return used


def used_by(place: Path) -> set[tuple[str, ...]]:
    sources = files_in(place, ".py", ".pyx", ".pxd") if place.is_dir() else [place]
    packages = (".".join(each.parent.relative_to(PACKAGE.parent).parts) for each in sources)
    texts = (each.read_text(encoding="utf-8") for each in sources)
    return set().union(*map(modules_used, texts, packages))


def parts_of(folder: Path) -> dict[str, Path]:
    return {
        path.stem: path
        for path in folder.iterdir()
        if path.suffix == ".py" or (path / "__init__.py").exists()
    }


@pytest.mark.parametrize(
    "text",
    [
        "import os, fraglab.tasks.dre as dre",
        "cimport fraglab.tasks.dre",
        "def late():\n    from fraglab.tasks.dre import Dre",
        "from fraglab.tasks.dre cimport Dre  # not fraglab.report",
        "from fraglab import (\n    tasks as t,\n)",
        "from .. import tasks",
        "from ..tasks.dre cimport Dre",
    ],
)
def test_every_form_of_import_is_seen(text: str) -> None:
    assert {name[0] for name in modules_used(text, "fraglab.sim")} == {"tasks"}


def test_every_part_of_the_package_has_its_layer() -> None:
    assert parts_of(PACKAGE).keys() == LEVEL.keys()


@pytest.mark.parametrize("part", sorted(LEVEL))
def test_imports_point_down(part: str) -> None:
    used = {name[0] for name in used_by(parts_of(PACKAGE)[part])} - {part}
    assert {name for name in used if LEVEL[name] >= LEVEL[part]} == set()
    assert part not in CORE or used <= CORE


def test_experiments_do_not_import_each_other_in_a_circle() -> None:
    graph = {
        name: {used[1] for used in used_by(path) if used[0] == "experiments"} - {name}
        for name, path in parts_of(PACKAGE / "experiments").items()
        if name != "registry"  # which imports by name, and only when asked
    }
    assert graph["shared"] == set()
    assert "exploration" in graph["deathmatch"]
    TopologicalSorter(graph).prepare()  # raises on a circle


@pytest.mark.parametrize("experiment", FOLDERS, ids=lambda each: each.name)
def test_an_experiments_init_is_empty_so_that_simulation_jobs_stay_light(experiment) -> None:
    assert (experiment.folder / "__init__.py").read_bytes() == b""


def test_only_common_smk_defines_functions() -> None:
    files = [project_root() / "Snakefile", *(project_root() / "workflow/rules").glob("*.smk")]
    defining = [path.name for path in files if re.search(r"(?m)^ *def ", path.read_text("utf-8"))]
    assert defining == ["common.smk"]
