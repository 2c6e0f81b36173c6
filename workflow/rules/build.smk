# The manifest, and what happens at the start and the end of a build.

from contextlib import suppress
from functools import cache

from fraglab.pipeline import build, progress
from fraglab.pipeline.locks import lock_build
from fraglab.runs.digests import DIGESTS
from fraglab.pipeline.manifest import MANIFEST, read_manifest
from fraglab.pipeline.sources import all_sources

MAIN_FILES = [
    *MAIN_TABLES,
    *figure_files(),
    *notebook_files(),
    *REPLAY_FILES,
    *rules.supplement.output,
]


def targets():
    """The targets that were asked for. Snakemake tells only after it has read the rules."""
    return set(workflow.dag_settings.targets) or {"all"}


def whole_study():
    return bool(targets() & {"all", "extended"})


@cache
def with_extended():
    """Once built, the extended study is kept up to date, as long as that takes no simulation."""
    return (
        study.extended.by_default
        or "extended" in targets()
        or all(Path(path).exists() for path in [*EXTENDED_FILES, *run_files(EXTENDED)])
    )


def study_files(wildcards):
    return [*MAIN_FILES, *(EXTENDED_FILES if with_extended() else [])]


def study_runs(wildcards):
    return run_files((plan.conditions if with_extended() else plan.main).values())


def changed_scope(wildcards):
    """A new stamp, if the extended study has joined or left what the manifest covers."""
    with suppress(InputError):
        if read_manifest(Path(FOLDER))["extended"] == with_extended():
            return []
    stamp = stamps.stamp("scope", with_extended())
    # By now Snakemake may have listed the stamps' folder for another target, without this one.
    workflow.iocache.exists_local[stamp] = True
    return stamp


rule manifest:
    input:
        MAIN_FILES,
        study_runs,
        changed_scope,
        stamps.stamp("all-sources", all_sources()),
        files=study_files,
    output:
        f"{FOLDER}/{MANIFEST}",
        f"{FOLDER}/{DIGESTS}",
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    params:
        extended=lambda wildcards: "--extended" if with_extended() else "",
    shell:
        "{FRAGLAB} manifest {params.extended} {FOLDER:q} {input.files:q}"


def fixed_edges():
    """The inputs and outputs of the rules, as far as they are known without wildcards."""
    return [
        ([file for file in rule.input if isinstance(file, str)], rule.output)
        for rule in workflow.rules
        if not rule.has_wildcards()
    ]


def pending_conditions():
    """The conditions of which this build will simulate a block."""
    keys = {job.wildcards_dict.get("key") for job in workflow.dag.needrun_jobs()}
    return [condition for name, condition in plan.conditions.items() if name in keys]


def show_results():
    if workflow.dryrun or not workflow.is_main_process:
        return
    try:
        # With --until or --omit-from, a build ends before the study is finished.
        if whole_study() and Path(FOLDER, MANIFEST).exists():
            print(build.summary(Path(FOLDER)))
        elif targets() != {"publish"}:
            print(f"The results are in {FOLDER}/.")
    except InputError as error:
        stop(error)


progress.when_nothing_to_do(show_results)


onstart:
    # Unless it is a script, a cluster job's command is put in double quotes, where these act.
    as_script = getattr(workflow.executor_settings, "pass_command_as_script", False)
    if workflow.non_local_exec and not as_script and set(study.name) & set('$`"'):
        stop('`name` cannot hold $, ` or " unless jobs are sent as scripts; rename the study')
    try:
        lock_build(Path(FOLDER))
        # Publishing judges the folder as it is.
        if targets() != {"publish"}:
            build.start(Path(FOLDER), study, pending_conditions(), stamps, fixed_edges())
    except (InputError, OSError) as error:
        stop(error)
    if not (workflow.output_settings.verbose or workflow.output_settings.printshellcmds):
        progress.shorten_log()


onsuccess:
    show_results()


onerror:
    print(
        "The build stopped. Finished jobs are kept: the same command goes on from here.",
        file=sys.stderr,
    )
