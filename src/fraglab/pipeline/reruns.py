"""Simulate a sample of a finished study's runs again, and compare them with what it stores."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from graphlib import TopologicalSorter
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fraglab.results.tables import csv_rows
from fraglab.runs.digests import read_digests
from fraglab.runs.jobs import label
from fraglab.runs.simulate import simulate
from fraglab.runs.store import digest
from fraglab.settings import Study
from fraglab.study import registry
from fraglab.study.conditions import Arrays, Condition, identity
from fraglab.study.listings import gathered, listings

if TYPE_CHECKING:
    import pandas as pd

    from fraglab.study.rows import Chunks

_Key = tuple[str, int]  # a condition's identity, and a run's number


class Reruns:
    """Simulates each run once, upstream ones included, and prints how it compares."""

    def __init__(
        self, folder: Path, study: Study, tabulated: Iterable[Condition], extended: bool
    ) -> None:
        listed = listings(study, "extended" if extended else "main").values()
        self._folder = folder
        self._digests = read_digests(folder)
        self._tables = {name: table for each in listed for name, table in each.tables.items()}
        self._sources = [source for each in listed for source in each.sources if not source.beside]
        self._tabulated = {identity(condition): condition.runs for condition in tabulated}
        # By run, since conditions of one identity can differ in their numbers of upstream runs.
        self._conditions: dict[_Key, Condition] = {}
        self._needs: dict[_Key, list[_Key]] = {}
        self.different = 0
        self.absent_columns: set[tuple[str, str]] = set()  # each with its table

    @property
    def count(self) -> int:
        return len(self._needs)

    def add(self, condition: Condition, run: int) -> _Key:
        """Put a run into the sample, with the runs that it builds on."""
        name, upstream = (
            identity(condition),
            {} if registry.kind_of(condition.experiment).gathers else condition.upstream,
        )
        self._conditions[name, run] = condition
        self._needs[name, run] = [
            self.add(other, condition.upstream_run(role, run)) for role, other in upstream.items()
        ]
        return name, run

    def check(self, workers: Executor) -> None:
        """Simulate the sample. Each run starts as soon as those that it builds on have ended."""
        order = TopologicalSorter(self._needs)
        order.prepare()
        running: dict[Future[Arrays], _Key] = {}
        done: dict[_Key, Arrays] = {}
        while order.is_active():
            for name, run in order.get_ready():
                given = {each: done[each] for each in self._needs[name, run]}
                condition = self._conditions[name, run]
                running[workers.submit(_simulate, self._folder, condition, run, given)] = name, run
            for job in wait(running, return_when=FIRST_COMPLETED).done:
                name, run = running.pop(job)
                done[name, run] = job.result()
                self._report(self._conditions[name, run], run, done[name, run])
                order.done((name, run))

    def _report(self, condition: Condition, run: int, arrays: Arrays) -> None:
        fault = self._fault(condition, run, arrays)
        self.different += bool(fault)
        what = f"{label(condition)}, run {run}"
        print(f"DIFFERS    {what}: {fault}" if fault else f"identical  {what}", flush=True)

    def _fault(self, condition: Condition, run: int, arrays: Arrays) -> str:
        name = identity(condition)
        if name not in self._digests or run >= len(self._digests[name].runs):
            return "the study has no run with these settings and maps"
        if digest(arrays) != self._digests[name].runs[run]:
            return "its values are not the stored ones"
        if run >= self._tabulated.get(name, 0):
            return ""
        for table, piece in self._rows(condition, run, arrays):
            if not isinstance(piece, np.ndarray) and not self._holds(table, piece):
                return f"its rows are not those in tables/{table}.csv"
        return ""

    def _rows(self, condition: Condition, run: int, arrays: Arrays) -> Chunks:
        for source in self._sources:
            if identity(source.condition) == identity(condition) and run < source.condition.runs:
                yield from source.rows(source.condition, [(run, arrays)])

    def _holds(self, table: str, rows: pd.DataFrame) -> bool:
        described = self._tables[table].names
        if "run" not in described:  # It holds means over all runs.
            return True
        stored = (self._folder / "tables" / f"{table}.csv").read_text(encoding="utf-8")
        # The file's own header counts, since a study from an earlier release lacks later columns.
        columns = stored.partition("\n")[0].split(",")
        self.absent_columns |= {(table, name) for name in described if name not in columns}
        return "\n" + csv_rows(rows.reindex(columns=columns), columns) in stored


def _simulate(folder: Path, condition: Condition, run: int, given: Mapping[_Key, Arrays]) -> Arrays:
    if not registry.kind_of(condition.experiment).gathers:
        return simulate(condition, run, lambda other, number: given[identity(other), number])
    return registry.kind_of(condition.experiment).simulate(
        condition, run, gathered(folder, condition)
    )
