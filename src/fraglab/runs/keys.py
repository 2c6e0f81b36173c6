"""What a run is stored under: its settings, its upstream runs and the code that simulates it."""

import ast
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from fraglab.runs.code import bare_code
from fraglab.study.conditions import Condition, identity
from fraglab.study.registry import module_name
from fraglab.support.compiled import ARITHMETIC, files_in
from fraglab.support.files import fingerprint
from fraglab.support.paths import PACKAGE

CORE = ("portable", "sim", "agents", "tasks", "evolve")
_CODE = (".py", ".pyx", ".pxd", ".pxi", ".h")
_TEST_RIG = "sim/rig.pyx"

_bare_code = cache(bare_code)


def key(condition: Condition) -> str:
    """Name a condition together with the code behind it and behind its upstream conditions."""
    upstream = {role: key(other) for role, other in condition.upstream.items()}
    return fingerprint([identity(condition), _code(condition.experiment), upstream])


def simulation_sources(experiment: str) -> set[Path]:
    """The core's sources, the experiment's module, and the modules of `experiments` it imports."""
    files = {path for part in CORE for path in files_in(PACKAGE / part, *_CODE)}
    files.remove(PACKAGE / _TEST_RIG)
    waiting = [module_name(experiment)]
    while waiting:
        name = waiting.pop()
        stem = PACKAGE.joinpath(*name.split(".")[1:])
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if (
            name.startswith(("fraglab.experiments.", "fraglab.study."))
            and path not in files
            and path.is_file()
        ):
            files.add(path)
            waiting += _imported_names(path)
    return files


@cache
def _code(experiment: str) -> str:
    """Hash what can change a result: the code without its prose, and the compiler's flags."""
    sources = {
        path.relative_to(PACKAGE).as_posix(): _bare_code(path)
        for path in simulation_sources(experiment)
    }
    return fingerprint([sources, ARITHMETIC])


@cache
def _imported_names(path: Path) -> tuple[str, ...]:
    return tuple(_imports(path))


def _imports(path: Path) -> Iterator[str]:
    """Every dotted name that the file's imports might mean as a module."""
    package = path.relative_to(PACKAGE.parent).parent.parts
    for node in ast.walk(ast.parse(path.read_bytes(), path)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else ()
            module = ".".join(filter(None, [*above, node.module]))
            yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)
