"""Simulate one block of runs into the run store."""

import time
from collections.abc import Callable
from pathlib import Path

from fraglab.experiments.registry import runs_module
from fraglab.experiments.shared.conditions import Arrays, Condition
from fraglab.runs.store import RunStore, described, runs_in
from fraglab.support.errors import InputError


def simulate_block(folder: Path, file: str) -> None:
    """Simulate the runs that a run file's path names, and write that file."""
    block = Path(file)
    store = RunStore(folder)
    condition = described(block.parent)
    if store.directory(condition).name != block.parent.name:
        raise InputError(
            f"the code behind {condition.experiment} changed during the build; build again"
        )
    started = time.process_time()
    runs = [simulate(condition, run, store.run) for run in runs_in(block)]
    store.write(block, runs, time.process_time() - started)


def simulate(condition: Condition, run: int, fetch: Callable[[Condition, int], Arrays]) -> Arrays:
    """One run, on the upstream runs that `fetch` gives."""
    upstream = {
        role: fetch(other, condition.upstream_run(role, run))
        for role, other in condition.upstream.items()
    }
    return runs_module(condition.experiment).simulate(condition, run, upstream)
