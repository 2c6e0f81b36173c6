"""What a build needs to see to before it sends jobs to a cluster."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from fraglab.support.errors import InputError
from fraglab.support.paths import project_root

_CLUSTER_RESOURCES = ("slurm_cluster", "cluster", "clusters")


def require_plain_names(study_name: str) -> None:
    """Snakemake does not quote all that it puts into a job's command, which a shell then reads."""
    for text, remedy in (
        (study_name, "rename the study"),
        (str(Path.cwd()), "build in another folder"),
        (str(project_root()), "move the project"),
        (sys.executable, "move the environment"),
    ):
        if odd := re.search(r"[^\w./+@,=-]", text):
            raise InputError(f"a cluster job cannot be given the {odd[0]!r} in {text}; {remedy}")


def follow_slurm_jobs(settings: Any, jobs: Iterable[Any]) -> None:
    """See that the build learns of the end of each job. `settings` are the SLURM plugin's."""
    if any(job.resources.get(name) for job in jobs for name in _CLUSTER_RESOURCES):
        # The plugin asks `squeue` about this cluster alone, and `sacct` about all of them.
        settings.status_command = "sacct"
    else:
        _give_up_forgotten_jobs()


def _give_up_forgotten_jobs() -> None:
    """Take a job that `squeue` no longer lists as ended, so that its outputs decide how it went.

    The plugin would wait for it for ever. It has no option for this, so one of its functions is
    replaced, and pyproject.toml caps its version.
    """
    import snakemake_executor_plugin_slurm as plugin

    query = plugin.query_job_status

    async def query_to_the_end(command: str, logger: Any) -> tuple[Any, Any]:
        if not command.startswith("squeue"):  # `sacct` learns of a job late, and never forgets it.
            return tuple(await query(command, logger))
        states, seconds = await query(f"{command} --all", logger)  # also in hidden partitions
        return None if states is None else _JobStates(states), seconds

    plugin.query_job_status = query_to_the_end


class _JobStates(dict[str, str]):
    """The listed jobs' states. Any other job is "UNKNOWN", which the plugin takes for ended."""

    def __contains__(self, job: object) -> bool:
        # The waiting tasks of an array, such as 12_3, are listed together under another name.
        return super().__contains__(job) or str(job).isdigit()

    def __missing__(self, job: str) -> str:
        return "UNKNOWN"
