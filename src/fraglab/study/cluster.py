"""Keep names and paths as text in the commands that Snakemake sends to a cluster.

Snakemake 9.27 quotes a job's arguments with Python's `repr`, and its interpreter not at all. A
shell then expands the `$1` in "it's $1", and splits the path of a checkout at its spaces.
"""

import shlex
import sys
from typing import Any

from snakemake_interface_executor_plugins import utils
from snakemake_interface_executor_plugins.executors.real import RealExecutor

_format_cli_value = utils.format_cli_value
_format_job_exec = RealExecutor.format_job_exec


def quote_for_a_shell() -> None:
    """Mend both. A job passes its command on once more, so every process needs this."""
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
