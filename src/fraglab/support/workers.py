"""The cores that a process may use, and workers that never outlive their command."""

import math
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """The cores that this process is bound to, or fewer if a container limits its CPU time."""
    bound = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min([bound or 1, *map(math.ceil, _cpu_limits(root))])


def _cpu_limits(root: Path) -> Iterator[float]:
    """The limit, in cores, of each of Linux's control groups that holds this process."""
    groups = root / "proc/self/cgroup"
    for line in groups.read_text().splitlines() if groups.exists() else ():
        _, controllers, group = line.split(":", 2)
        # Version 1 has a folder for each controller, and two files. Version 2 names none.
        files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
        for level in (Path(group), *Path(group).parents):
            folder = root / "sys/fs/cgroup" / controllers / level.relative_to("/")
            with suppress(OSError):
                quota, period = " ".join((folder / name).read_text() for name in files).split()
                if quota.isdecimal():  # no limit is written as "max" or "-1"
                    yield int(quota) / int(period)


@contextmanager
def worker_pool(most: int) -> Iterator[Executor]:
    """A copy of this process for each core. They end with the block, whatever they are doing."""
    others = set(multiprocessing.active_children())
    size = min(most, usable_cores())
    pool = ProcessPoolExecutor(size, multiprocessing.get_context("fork"), _prepare)
    try:
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent answers Ctrl-C for all.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
