"""Check a finished study: its files, a sample of its runs, and its conclusions."""

import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fraglab.pipeline.manifest import altered_files, read_manifest
from fraglab.pipeline.reruns import Reruns
from fraglab.runs.jobs import flat
from fraglab.runs.outdated import had, why_outdated
from fraglab.settings import load_settings
from fraglab.study.conditions import Condition
from fraglab.study.listings import conditions_of
from fraglab.study.registry import main_conditions
from fraglab.support.errors import InputError
from fraglab.support.paths import PACKAGE
from fraglab.support.workers import worker_pool

_MOST_WORKERS = 4  # A sample has few runs that can go side by side, and each worker takes 300 MB.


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
    conditions = conditions_of(study, "extended") if extended else flat(main_conditions(study))
    conditions = _repeatable(conditions, manifest["version"])
    rerun = Reruns(folder, study, tabulated=conditions, extended=extended)
    swept = [] if extended else conditions_of(study, "sweep")
    for condition, run in _sample(conditions + swept, runs, random.Random(seed)):
        rerun.add(condition, run)
    with worker_pool(_MOST_WORKERS) as workers:
        # This is the longest job, so it starts first.
        conclusions = workers.submit(_conclusions, folder, manifest) if judge else None
        rerun.check(workers)
        if rerun.different:
            print(f"FAILED: {rerun.different} of {rerun.count} runs differ from {reference}.")
            return False
        lines = conclusions.result() if conclusions else []
    for line in lines:
        print(line)
    if any(line.startswith("DIFFERS") for line in lines):
        print(f"FAILED: the conclusions of {folder} do not follow from its runs.")
        return False
    for table, column in sorted(rerun.absent_columns):
        print(f"not checked  the column `{column}`, which tables/{table}.csv lacks")
    print(
        f"not checked  the other {manifest['runs'] - rerun.count:,} runs, and whether the figures, "
        "documents and descriptive tables follow from the runs; a build makes all of those again"
    )
    if not rerun.count:
        print("The files are as they were built. No run could be simulated again.")
        return True
    print(f"Verified: {rerun.count} of {rerun.count} runs are identical to {reference}.")
    return True


def _conclusions(folder: Path, manifest: dict[str, Any]) -> list[str]:
    """A line for each table of conclusions, which says whether it follows from the run tables."""
    from fraglab.pipeline.conclusions import judged_again  # The Snakefile is spared pandas.

    if manifest["version"] == "1.0.0":
        return ["not checked  the verdicts: the rules that judge them changed after version 1.0.0"]
    return [
        f"DIFFERS    tables/{name}.csv: {fault}" if fault else f"follows    tables/{name}.csv"
        for name, fault in judged_again(folder, extended=manifest["extended"])
    ]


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
