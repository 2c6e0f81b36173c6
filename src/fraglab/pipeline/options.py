"""Snakemake's own options and hooks, where a build must refuse or change them."""

from collections.abc import Callable
from typing import Any

from fraglab.support.errors import InputError

_DEFAULT_JOB_RATE = (100, 1)  # Snakemake's: so many jobs in so many seconds


def require_honest_options(workflow: Any) -> None:
    for option, given in (
        ("--touch", workflow.touch),
        ("--no-hooks", workflow.execution_settings.no_hooks),
        ("--immediate-submit", workflow.remote_execution_settings.immediate_submit),
    ):
        if given:
            raise InputError(f"{option} could pass old results off as new ones; leave it out")


def require_known_rules(workflow: Any) -> None:
    """Refuse a rule after `--until` that is misspelt, or that has no output in this study.

    Snakemake would build nothing, and call that a success.
    """
    known = {rule.name: rule for rule in workflow.rules}
    for name in filter(str.isidentifier, map(str, workflow.dag_settings.until)):
        if name not in known:
            raise InputError(f"there is no rule `{name}`; --list-rules shows them all")
        if known[name].has_wildcards() and not known[name].output:  # a target has neither
            raise InputError(f"this study leaves out all that the rule `{name}` makes")


def require_unmoved_paths(workflow: Any) -> None:
    """The steps write into results/NAME/, wherever a module's `prefix` would put their outputs."""
    probe = "results/NAME/settings.json"
    if workflow.modifier.modify_path(probe, "output") != probe:
        raise InputError("the module takes no `prefix`; `name` in its `config` picks the folder")


def lift_default_job_rate(workflow: Any) -> None:
    """With any limit on the rate of jobs, each finished job leaves Snakemake another timer.

    After a hundred jobs the timers took an eighth of a core.
    """
    rate = workflow.scheduling_settings.max_jobs_per_timespan
    if rate and (rate.max_jobs, rate.timespan) == _DEFAULT_JOB_RATE:
        workflow.scheduling_settings.max_jobs_per_timespan = None


def call_on_start(workflow: Any, hook: Callable[[], None]) -> None:
    """Add to the `onstart` of the workflow that imports ours. Snakemake ignores a module's own."""
    theirs = workflow.globals.get("onstart")

    def both(log: object) -> None:
        hook()
        if theirs:
            theirs()

    workflow.onstart(both)
