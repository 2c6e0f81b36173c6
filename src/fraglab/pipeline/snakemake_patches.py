"""Two faults of Snakemake 9.27, mended by replacing its private functions.

A patch is skipped if a later release has moved what it replaces, since a build works without it.
"""

import shlex
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial, partialmethod
from pkgutil import resolve_name
from typing import Any

_PLUGINS = "snakemake_interface_executor_plugins"


def replace(owner: str, name: str, make: Callable[[Any], Any]) -> None:
    """Replace an attribute of a module or class by what `make` gives for it, if both exist."""
    with suppress(ImportError, AttributeError):
        target = resolve_name(owner)
        setattr(target, name, make(getattr(target, name)))


def keep_one_timer() -> None:
    """Make the scheduler restart its timer instead of starting a second one.

    Snakemake starts a timer after each round of scheduling, and each timer starts another round.
    Every finished job thus adds a round a second for the rest of the build, and no option turns
    that off. After a hundred jobs the scheduler took an eighth of a core.
    """
    scheduler = "snakemake.scheduling.job_scheduler:JobScheduler"
    replace(scheduler, "_schedule_reevalutation", lambda _: _restart_timer)  # Snakemake's spelling


def _restart_timer(scheduler: Any, delay: float) -> None:
    if timer := getattr(scheduler, "_only_timer", None):
        timer.cancel()
    scheduler._only_timer = threading.Timer(delay, scheduler._open_jobs.release)
    scheduler._only_timer.start()


def quote_for_a_shell() -> None:
    """Keep names and paths as text in the commands that Snakemake sends to a cluster.

    Snakemake quotes a job's arguments with Python's `repr`, and does not quote its interpreter. A
    shell then expands the `$1` in "it's $1", and splits the path of a checkout at its spaces. A job
    passes its command on once more, so every process needs this patch.
    """
    replace(f"{_PLUGINS}.utils", "format_cli_value", lambda old: partial(_argument, old))
    executor = f"{_PLUGINS}.executors.real:RealExecutor"
    replace(executor, "format_job_exec", lambda old: partialmethod(_command, old))


def _argument(old: Any, value: Any, quote: bool = False, base64_encode: bool = False) -> str:
    is_quoted = resolve_name(f"{_PLUGINS}.utils:is_quoted")
    if isinstance(value, str) and quote and not base64_encode and not is_quoted(value):
        return shlex.quote(str(value))
    return old(value, quote=quote, base64_encode=base64_encode)


def _command(self: Any, old: Any, job: Any) -> str:
    return old(self, job).replace(
        f"{sys.executable} -m snakemake", f"{shlex.quote(sys.executable)} -m snakemake", 1
    )
