"""Imports and cimports point down only."""

import re
from pathlib import Path

import pytest

from fraglab.support.paths import PACKAGE

BASE = {"errors", "root", "stamp", "columns", "results", "study.files"}
INPUTS = {"reading", "maps", "settings"}
CORE = {"portable", "sim", "agents", "tasks"}

# What each layer may use besides itself. The core and `evolve` use nothing outside the sources
# that a run's key hashes. What is not listed (the commands, most of `study`) is on top.
MAY_USE = {
    **dict.fromkeys(BASE, BASE),
    "portable": set(),
    "sim": {"portable"},
    "agents": {"portable", "sim"},
    "tasks": {"portable", "sim", "agents"},
    "evolve": {"portable"},
    "reading": BASE,
    "maps": BASE | {"reading", "sim"},
    "settings": BASE | INPUTS | {"sim"},
    "experiments": BASE | INPUTS | CORE | {"evolve"},
    "tidy": BASE | INPUTS | CORE | {"evolve", "experiments"},
    "analysis": BASE | INPUTS,
    "report": BASE | INPUTS | CORE | {"experiments", "analysis", "stored"},
}

STATEMENT = re.compile(
    r"^[ \t]*(?:from +(?P<origin>[\w.]+) +)?c?import +(?P<names>\([^)]*\)|.*)", re.MULTILINE
)


def layers_used(text: str, package: str) -> set[str]:
    """The top-level parts of fraglab that a Python or Cython source inside `package` names."""
    used = set()
    for origin, names in STATEMENT.findall(text):
        if dots := len(origin) - len(origin.lstrip(".")):
            origin = f"{package.rsplit('.', dots - 1)[0]}.{origin[dots:]}"
        for name in re.findall(r"[\w.]+", re.sub(r"#.*|\bas +\w+", "", names)):
            top, *below = filter(None, f"{origin}.{name}".split("."))
            if top == "fraglab":
                module = ".".join(below[:2])
                used.update([module] if module in MAY_USE else below[:1])
    return used - {"__version__"}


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
    assert layers_used(text, "fraglab.sim") == {"tasks"}


def sources_of(layer: str) -> list[Path]:
    place = layer.replace(".", "/")
    paths = [*PACKAGE.glob(f"{place}.py"), *PACKAGE.glob(f"{place}/**/*")]
    return sorted(path for path in paths if path.suffix in {".py", ".pyx", ".pxd"})


@pytest.mark.parametrize("layer", sorted(MAY_USE))
def test_imports_point_down(layer: str) -> None:
    sources = sources_of(layer)
    assert sources
    upward = []
    for source in sources:
        package = ".".join(source.parent.relative_to(PACKAGE.parent).parts)
        used = layers_used(source.read_text(encoding="utf-8"), package)
        upward += [f"{source.name} uses {name}" for name in used - MAY_USE[layer] - {layer}]
    assert upward == []
