"""The one list of experiments, and the way to each one's code.

An experiment is a folder beside this file. docs/architecture.md says what each of its files holds.
All of them are optional, and they are imported only when they are needed, so that a simulation job
loads neither pandas nor matplotlib.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple, cast

if TYPE_CHECKING:
    from fraglab.plan import Claim
    from fraglab.results.columns import Table
    from fraglab.settings import Study
    from fraglab.study.conditions import Condition, RunsModule
    from fraglab.study.rows import Chunks, Runs


class Experiment(NamedTuple):
    """A folder of `fraglab.experiments`.

    Attributes:
        name: The folder's name. It is also the kind of the runs that its `runs.py` makes.
        title: Its heading in the documents.
        runs_with: A study has it if its setting `experiments` names one of these. If there are
            none, every study has it.
        more_kinds: Further kinds of run, each made by the folder's module of that name. A kind's
            name is part of its runs' seeds, so it can never change.
    """

    name: str
    title: str
    runs_with: tuple[str, ...] = ()
    more_kinds: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return Path(__file__).parents[1] / "experiments" / self.name

    @property
    def kinds(self) -> tuple[str, ...]:
        """Every kind of run that it makes."""
        return (self.name,) * (self.folder / "runs.py").exists() + self.more_kinds

    def module(self, name: str) -> ModuleType | None:
        """One of its modules, if it has it."""
        exists = (self.folder / f"{name}.py").exists()
        return import_module(f"fraglab.experiments.{self.name}.{name}") if exists else None

    def tables(self) -> dict[str, Table]:
        """Its tables, by name."""
        return getattr(self.module("columns") or self.module("tables"), "TABLES", {})

    def is_in(self, study: Study) -> bool:
        return not self.runs_with or any(name in study.experiments for name in self.runs_with)


# The main study, in the order of the documents.
EXPERIMENTS = (
    Experiment("definitions", "Definitions"),
    Experiment("exploration", "Exploration", ("exploration",)),
    Experiment("path_following", "Path following", ("path_following",)),
    Experiment("shooting", "Shooting", ("shooting",)),
    Experiment(
        "controls",
        "Yardsticks",
        ("exploration", "path_following", "shooting", "deathmatch", "sarsa"),
    ),
    Experiment("deathmatch", "Deathmatch", ("deathmatch",), ("best_explorer",)),
    Experiment("sarsa", "DRE-Bot", ("sarsa",), ("calibration", "lambda_check")),
    Experiment("skill_ladder", "Skill ladder", ("deathmatch", "sarsa")),
    Experiment("summary", "Summary"),
)

# These two run the experiments above with other settings.
SWEEP = Experiment("sweep", "The sweep")
_QUESTIONS = ("fair_budget", "unfreezing", "retests", "grids", "round_robin", "skill_step")
_STAGES = ("matching", "draw", "prediction", "judging")
EXTENDED = Experiment(
    "extended",
    "Extended study",
    more_kinds=(*(f"questions.{q}" for q in _QUESTIONS), *(f"worlds.{s}" for s in _STAGES)),
)

FOLDERS = (*EXPERIMENTS, SWEEP, EXTENDED)
TABLES = {name: table for each in FOLDERS for name, table in each.tables().items()}

_HOMES = {kind: each for each in FOLDERS for kind in each.kinds}


def module_name(kind: str) -> str:
    """The full name of the module that makes a kind of run."""
    home = _HOMES[kind].name
    if kind.startswith("worlds."):
        return f"fraglab.experiments.{kind}"
    return (
        f"fraglab.experiments.{home}.{'runs' if kind == home else kind.removeprefix('questions.')}"
    )


def runs_module(kind: str) -> RunsModule:
    """The module that makes a kind of run, such as `Condition.experiment` names."""
    return cast("RunsModule", import_module(module_name(kind)))


def main_conditions(study: Study) -> dict[str, list[Condition]]:
    """The conditions that a study tabulates, by kind of run."""
    kinds = (kind for each in EXPERIMENTS if each.is_in(study) for kind in each.kinds)
    conditions = {kind: runs_module(kind).conditions(study) for kind in kinds}
    return {kind: listed for kind, listed in conditions.items() if listed}


def table_names(kind: str | None, among: Iterable[Experiment] = EXPERIMENTS) -> list[str]:
    """The tables that list a kind of run. For None, those that are worked out from others."""
    tables = (table for each in among for table in each.tables().items())
    return [name for name, table in tables if table.experiment == kind]


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    """Turn one condition's runs into rows of tables and entries of the file of controllers.

    The work is done in the experiment's `tables.py`: by `tabulate` for its own kind of run, and by
    the function of its name for any further kind.
    """
    kind, home = condition.experiment, _HOMES[condition.experiment]
    function = "tabulate" if kind == home.name else kind.rpartition(".")[2]
    return getattr(home.module("tables"), function)(condition, runs)


def claims() -> dict[str, Claim]:
    """The plan's claims, and then those that an experiment lists in a `claims.yaml` of its own."""
    from fraglab import plan  # Simulation jobs do not need YAML.

    own = (path for each in EXPERIMENTS for path in each.folder.glob("claims.yaml"))
    return plan.claims() | {name: c for path in own for name, c in plan.read_claims(path).items()}


def marked(role: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    """The name and function of each part of `claims.py` and `single_runs.py` that has a role.

    The decorators of `shared/roles.py` give the roles.
    """
    modules = (each.module(name) for each in EXPERIMENTS for name in ("claims", "single_runs"))
    for module in filter(None, modules):
        for value in vars(module).values():
            if getattr(value, "__module__", None) == module.__name__:
                yield from getattr(value, "roles", {}).get(role, ())
