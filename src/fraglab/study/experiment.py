"""What an experiment's `__init__.py` declares: its title, and the kinds of run that it makes."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Literal

from fraglab.study import costs
from fraglab.study.conditions import Arrays, Condition, Upstream

if TYPE_CHECKING:
    from fraglab.results.columns import Table
    from fraglab.settings import Study

Stage = Literal["main", "sweep", "extended"]
STAGES: tuple[Stage, ...] = ("main", "sweep", "extended")


@dataclass(frozen=True)
class Kind:
    """A kind of run. Its name is part of its runs' seeds, so the name can never change.

    Attributes:
        simulate: Makes one run, given one run of each upstream condition. All runs of a condition
            return the same names, types and numbers of dimensions.
        conditions: Those that the main study asks for; there may be none.
        block: The number of runs in one job. Aim for a few seconds a job.
        cost: About what one run of a condition takes.
        gathers: Each run gets all upstream runs, end to end.
        numbers_games: In its rows, `run` counts the games within a run, and not the runs.
        in_variant: The conditions of a changed study, if they depend on the main study too.
        as_played: The simplest condition that has the same runs as a given one.
    """

    simulate: Callable[[Condition, int, Upstream], Arrays]
    conditions: Callable[[Study], list[Condition]] = lambda study: []
    block: int = 1
    cost: Callable[[Condition], costs.Cost] = costs.unknown
    gathers: bool = False
    numbers_games: bool = False
    in_variant: Callable[[Study, Study], list[Condition]] | None = None
    as_played: Callable[[Condition, Upstream], Condition] | None = None


@dataclass(frozen=True, eq=False)
class Experiment:
    """A folder under `fraglab/experiments`. docs/architecture.md says what its files hold.

    Attributes:
        package: The folder's `__name__`.
        title: Its heading in the documents.
        kinds: The kinds of run that it makes, by name.
        runs_with: A study has it if its setting `experiments` names one of these. If there are
            none, every study has it.
        stage: The part of a study that it belongs to.
    """

    package: str
    title: str
    kinds: Mapping[str, Kind] = field(default_factory=dict)
    runs_with: tuple[str, ...] = ()
    stage: Stage = "main"

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def group(self) -> str:
        """The name of the jobs that tabulate and draw it. All open questions share theirs."""
        return self.package.split(".")[2]

    @property
    def folder(self) -> Path:
        return Path(import_module(self.package).__path__[0])

    def part(self, name: str) -> ModuleType | None:
        """Its `runs`, `tables`, `claims`, `analysis` or `figures`, if it has that file.

        They are imported only now, so that a simulation job loads neither pandas nor matplotlib.
        """
        exists = (self.folder / f"{name}.py").exists()
        return import_module(f"{self.package}.{name}") if exists else None

    def tables(self, study: Study | None = None) -> dict[str, Table]:
        """Its tables by name. With a study, also those whose columns depend on the settings."""
        module = self.part("tables")
        if study and module and hasattr(module, "tables_of"):
            return module.tables_of(study)
        return getattr(module, "TABLES", {})

    def is_in(self, study: Study) -> bool:
        if self.stage == "sweep":
            return bool(study.sweep)
        return not self.runs_with or any(name in study.experiments for name in self.runs_with)


@dataclass(frozen=True, eq=False)
class Question(Experiment):
    """An open question, in a folder under `fraglab/experiments/questions`.

    Attributes:
        needs: The experiments and the deathmatch's controllers that it builds on.
        listed_in: The table of `questions/tables.py` that lists the conditions of its `runs.py`,
            if it shares that table with other questions.
    """

    stage: Stage = "extended"
    needs: tuple[str, ...] = ()
    listed_in: str = ""

    def is_in(self, study: Study) -> bool:
        """Whether the study asks it, has what it builds on, and leaves it something to run."""
        if self.name not in study.extended.questions or not has_run(study, *self.needs):
            return False
        return not self.listed_in or bool(vars(self.part("runs"))["conditions"](study))


def has_run(study: Study, *names: str) -> bool:
    """Whether a study has all of these experiments and controllers of the deathmatch."""
    controllers = study.deathmatch.controllers if "deathmatch" in study.experiments else ()
    return {*names} <= {*study.experiments, *controllers}
