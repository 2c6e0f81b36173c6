"""Two faults of Snakemake 9.27, mended by replacing its private functions."""

import shlex
import sys
import threading
from typing import Any

from snakemake.scheduling.job_scheduler import JobScheduler
from snakemake_interface_executor_plugins import utils
from snakemake_interface_executor_plugins.executors.real import RealExecutor

_format_cli_value = utils.format_cli_value
_format_job_exec = RealExecutor.format_job_exec


def keep_one_timer() -> None:
    """Make the scheduler restart its timer instead of starting a second one.

    Snakemake starts a timer after each round of scheduling, and each timer starts another round.
    Every finished job thus adds a round a second for the rest of the build, and no option turns
    that off. After a hundred jobs the scheduler took an eighth of a core.
    """
    JobScheduler._schedule_reevalutation = _restart_timer  # Snakemake's spelling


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
    utils.format_cli_value = _argument
    RealExecutor.format_job_exec = _command


def _argument(value: Any, quote: bool = False, base64_encode: bool = False) -> str:
    if isinstance(value, str) and quote and not base64_encode and not utils.is_quoted(value):
        return shlex.quote(str(value))
    return _format_cli_value(value, quote=quote, base64_encode=base64_encode)


def _command(self: Any, job: Any) -> str:
    return _format_job_exec(self, job).replace(
        f"{sys.executable} -m snakemake", f"{shlex.quote(sys.executable)} -m snakemake", 1
    )
