# Replicates two papers on learning bots for first-person shooters. See docs/reproducing.md.
#
# settings -> run files -> run tables -> verdicts -> figures, notebooks, supplement -> manifest

from snakemake.utils import min_version

min_version("9.27")


report: "workflow/report/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/copied_data.smk" if DATA_SOURCE else "workflow/rules/data.smk"
include: "workflow/rules/documents.smk"
include: "workflow/rules/hooks.smk"


rule all:
    """The whole study: tables, verdicts, figures, notebooks, replays and the supplement."""
    default_target: True
    input:
        study_files,
        study_runs,
        rules.manifest.output,


rule extended:
    """The whole study, its worlds and the papers' open questions."""
    input:
        study_files,
        study_runs,
        rules.manifest.output,


for experiment in TARGETS:

    rule:
        name:
            experiment
        input:
            lambda wildcards, experiment=experiment: experiment_files(experiment),


rule tables:
    """The study's run tables alone."""
    input:
        RUN_DATA,
        SWEEP_DATA,


rule sweep:
    """The sweep's tables and figure alone."""
    input:
        sweep_files,


rule extended_runs:
    """The run files of the main and the extended study alone."""
    input:
        jobs.files(jobs.conditions.values()),


rule redraw:
    """Every document, from the published data, into results/redrawn/. It simulates no run."""
    localrule: True
    threads: workflow.cores or 1
    resources:
        mem_mb=1000,
        runtime=15,
    params:
        then=lambda wildcards: f"&& {FRAGLAB} publish {REDRAWN}" if "publish" in targets() else "",
    shell:
        "{FRAGLAB} redraw {PUBLISHED:q} {threads} {params.then}"


rule publish:
    """Copy the finished study to results/published/. Name `all` or `redraw` to make it first."""
    input:
        before_publishing,
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    params:
        # Beside `redraw`, that rule publishes once it has drawn.
        command=lambda wildcards: "true" if "redraw" in targets() else f"{FRAGLAB} publish",
    shell:
        "{params.command} {FOLDER:q}"
