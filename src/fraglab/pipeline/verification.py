"""Check a finished study: its files, a sample of its runs, and its conclusions."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.experiments import registry
from fraglab.experiments.extended.conditions import extended_conditions
from fraglab.experiments.registry import main_conditions
from fraglab.experiments.shared.conditions import Arrays, Condition, identity
from fraglab.experiments.sweep.conditions import sweep_conditions
from fraglab.pipeline.manifest import altered_files, read_manifest
from fraglab.results.tables import csv_rows, load_table
from fraglab.runs.digests import read_digests
from fraglab.runs.jobs import flat, gathers, label
from fraglab.runs.outdated import had, why_outdated
from fraglab.runs.simulate import simulate
from fraglab.runs.store import digest
from fraglab.settings import load_settings
from fraglab.support.errors import InputError
from fraglab.support.paths import PACKAGE

if TYPE_CHECKING:
    import pandas as pd

    from fraglab.experiments.shared.rows import Chunks, Runs


def verify(
    folder: Path,
    *,
    runs: int = 1,
    seed: int = 0,
    extended: bool = False,
    reference: str = "",
    judge: bool = True,
) -> bool:
    """Print what is checked and how it came out, and tell whether all is well.

    It simulates `runs` runs of each kind again, drawn by `seed`. `reference` names the stored runs.
    Unless `judge` is false, it also works out the conclusions again.
    """
    reference = reference or f"those of {folder}"
    manifest = read_manifest(folder)
    if extended and not manifest["extended"]:
        raise InputError(f"{folder} was built without the extended study")
    altered = _altered(folder, manifest["checksums"])
    for name in altered:
        print(f"DIFFERS    {name}: missing, or not the file that the manifest lists")
    if altered:
        print(f"FAILED: {folder} is not as it was built.")
        return False

    study = load_settings(folder)
    conditions = extended_conditions(study) if extended else flat(main_conditions(study))
    conditions = _repeatable(conditions, manifest["version"])
    rerun = _Rerun(folder, tabulated=conditions, extended=extended)
    swept = [] if extended else sweep_conditions(study)
    for condition, run in _sample(conditions + swept, runs, random.Random(seed)):
        rerun.run(condition, run)
    if rerun.different:
        print(f"FAILED: {rerun.different} of {rerun.count} runs differ from {reference}.")
        return False
    if judge and not _conclusions_follow(folder, manifest):
        print(f"FAILED: the conclusions of {folder} do not follow from its runs.")
        return False
    print(
        f"not checked  the other {manifest['runs'] - rerun.count:,} runs, and whether the figures, "
        "documents and descriptive tables follow from the runs; a build makes all of those again"
    )
    if not rerun.count:
        print("The files are as they were built. No run could be simulated again.")
        return True
    print(f"Verified: {rerun.count} of {rerun.count} runs are identical to {reference}.")
    return True


def _conclusions_follow(folder: Path, manifest: dict[str, Any]) -> bool:
    from fraglab.pipeline.conclusions import judged_again  # The Snakefile is spared pandas.

    if manifest["version"] == "1.0.0":
        print("not checked  the verdicts: the rules that judge them changed after version 1.0.0")
        return True
    well = True
    for name, fault in judged_again(folder, extended=manifest["extended"]):
        well &= not fault
        table = f"tables/{name}.csv"
        print(f"DIFFERS    {table}: {fault}" if fault else f"follows    {table}", flush=True)
    return well


def _repeatable(conditions: list[Condition], version: str) -> list[Condition]:
    """The conditions whose runs can be made again. Prints what is left out, and why."""
    kept = []
    left_out: Counter[tuple[str, str]] = Counter()
    for condition in (each for each in conditions if had(version, each)):
        if reason := why_outdated(version, condition):
            left_out[condition.experiment, reason] += condition.runs
        else:
            kept.append(condition)
    for (experiment, reason), runs in left_out.items():
        print(f"not checked  {experiment}, {runs:,} run{'s' * (runs != 1)}: {reason}")
    return kept


class _Rerun:
    """Simulates each run once, upstream ones included, and says how it compares."""

    def __init__(self, folder: Path, tabulated: Iterable[Condition], extended: bool) -> None:
        self._extended = extended
        self._folder = folder
        self._digests = read_digests(folder)
        self._tabulated = {identity(condition): condition.runs for condition in tabulated}
        self._done: dict[tuple[str, int], Arrays] = {}
        self.different = 0

    @property
    def count(self) -> int:
        return len(self._done)

    def run(self, condition: Condition, run: int) -> Arrays:
        name = identity(condition)
        if (name, run) not in self._done:
            arrays = self._done[name, run] = self._simulate(condition, run)
            fault = self._fault(condition, run, arrays)
            self.different += bool(fault)
            what = f"{label(condition)}, run {run}"
            print(f"DIFFERS    {what}: {fault}" if fault else f"identical  {what}", flush=True)
        return self._done[name, run]

    def _simulate(self, condition: Condition, run: int) -> Arrays:
        if not gathers(condition):
            return simulate(condition, run, self.run)
        from fraglab.experiments.extended.worlds.rows import GAMES, stage_games  # needs pandas

        # A draw reads every game of a stage. They would take minutes to play, so the table serves.
        study, stage = load_settings(self._folder), int(condition.labels["stage"]) - 1
        games = stage_games(load_table(GAMES, self._folder), study, stage)
        return registry.runs_module(condition.experiment).simulate(condition, run, {"games": games})

    def _fault(self, condition: Condition, run: int, arrays: Arrays) -> str:
        name = identity(condition)
        if name not in self._digests or run >= len(self._digests[name].runs):
            return "the study has no run with these settings and maps"
        if digest(arrays) != self._digests[name].runs[run]:
            return "its values are not the stored ones"
        if run >= self._tabulated.get(name, 0):
            return ""
        for table, piece in self._rows(condition, [(run, arrays)]):
            if not isinstance(piece, np.ndarray) and not self._holds(table, piece):
                return f"its rows are not those in tables/{table}.csv"
        return ""

    def _rows(self, condition: Condition, runs: Runs) -> Chunks:
        from fraglab.pipeline.extended import rows_of_runs

        if self._extended:
            return rows_of_runs(load_settings(self._folder), condition, runs)
        return registry.tabulate(condition, runs)

    def _holds(self, table: str, rows: pd.DataFrame) -> bool:
        stored = (self._folder / "tables" / f"{table}.csv").read_text(encoding="utf-8")
        # The file's own header counts, since a study from an earlier release lacks later columns.
        columns = stored.partition("\n")[0].split(",")
        # A table without a run number holds means over all runs.
        return (
            "run" not in columns
            or "\n" + csv_rows(rows.reindex(columns=columns), columns) in stored
        )


def _altered(folder: Path, checksums: dict[str, str]) -> list[str]:
    """The files that differ from the manifest.

    Notebooks are not checked, since Jupyter saves one as soon as a reader runs it. Nor are the
    pictures and documents that an installed package leaves out.
    """
    bundled = folder.is_relative_to(PACKAGE)
    return [
        name
        for name in altered_files(folder, checksums)
        if not name.endswith(".ipynb") and ((folder / name).exists() or not bundled)
    ]


def _sample(
    conditions: list[Condition], size: int, generator: random.Random
) -> Iterator[tuple[Condition, int]]:
    """Draw runs of each experiment module, from as many different conditions as there are."""
    for module in dict.fromkeys(condition.experiment for condition in conditions):
        own = [condition for condition in conditions if condition.experiment == module]
        generator.shuffle(own)
        orders = [generator.sample(range(each.runs), min(size, each.runs)) for each in own]
        drawn = [
            (condition, order[turn])
            for turn in range(max(map(len, orders)))
            for condition, order in zip(own, orders, strict=True)
            if turn < len(order)
        ]
        yield from drawn[:size]
