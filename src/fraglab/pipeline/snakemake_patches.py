"""Faults of Snakemake 9.27 and its SLURM plugin, mended by replacing their private functions.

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

from fraglab.support.interrupts import hold_ctrl_c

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


def start_jobs_quietly() -> None:
    """Start each local job with Ctrl-C held. The `fraglab` command releases it when ready."""
    replace("snakemake.executors.local", "run_wrapper", lambda old: partial(_held, old))


def _held(old: Any, *arguments: Any) -> None:
    hold_ctrl_c()  # Each job has a thread of its own, so the build itself still hears Ctrl-C.
    old(*arguments)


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


def give_up_forgotten_jobs() -> None:
    """Take a job that `squeue` no longer lists as ended, so that its outputs decide how it went.

    The SLURM plugin would wait for it for ever. That is right for `sacct`, which learns of a job
    late, but `squeue` knows a job from the moment of its submission.
    """
    replace("snakemake_executor_plugin_slurm", "query_job_status", lambda old: partial(_ask, old))


class _JobStates(dict[str, str]):
    """The listed jobs' states. Any other job is "UNKNOWN", which the plugin takes for ended."""

    def __contains__(self, job: object) -> bool:
        # The waiting tasks of an array, such as 12_3, are listed together under another name.
        return super().__contains__(job) or str(job).isdigit()

    def __missing__(self, job: str) -> str:
        return "UNKNOWN"


async def _ask(old: Any, command: str, logger: Any) -> tuple[Any, Any]:
    states, seconds = await old(command, logger)
    complete = states is not None and command.startswith("squeue")
    return _JobStates(states) if complete else states, seconds


def say_why_a_group_failed() -> None:
    """Log the cluster's reason when a group of jobs fails, as Snakemake does for a lone job."""
    replace("snakemake.jobs:GroupJob", "log_error", lambda old: partialmethod(_log_reason, old))


def _log_reason(self: Any, old: Any, msg: str | None = None, *rest: Any, **named: Any) -> None:
    if msg:
        resolve_name("snakemake.logging:logger").error(msg)
    old(self, msg, *rest, **named)
