"""Worker processes that never outlive the command which started them."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager


@contextmanager
def worker_pool(most: int) -> Iterator[Executor]:
    """A copy of this process for each core. They end with the block, whatever they are doing."""
    others = set(multiprocessing.active_children())
    size = min(most, multiprocessing.cpu_count())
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
