# Replicates two papers on learning bots for first-person shooters. See docs/reproducing.md.
#
# settings -> run files -> tables -> verdicts -> figures, notebooks, supplement -> manifest

from fraglab.settings import EXPERIMENTS
from fraglab.pipeline.publish import require_full
from fraglab.tidy import MODULES


report: "workflow/report/workflow.rst"


include: "workflow/rules/common.smk"
include: "workflow/rules/runs.smk"
include: "workflow/rules/tables.smk"
include: "workflow/rules/figures.smk"
include: "workflow/rules/notebooks.smk"
include: "workflow/rules/supplement.smk"
include: "workflow/rules/replays.smk"
include: "workflow/rules/extended.smk"
include: "workflow/rules/build.smk"


def experiment_files(experiment):
    if experiment not in study.experiments:
        stop(f"the study `{study.name}` leaves out {experiment}; add it to `experiments`")
    modules = [module for module in MODULES[experiment] if module in MAIN]
    return [*table_products(modules), *figure_files(experiment)]


def before_publishing(wildcards):
    try:
        require_full(study)
    except InputError as error:
        stop(error)
    return rules.manifest.output if whole_study() else []


rule all:
    """The whole study: tables, verdicts, figures, notebooks, replays and the supplement."""
    default_target: True
    input:
        study_files,
        study_runs,
        rules.manifest.output,


rule extended:
    """The whole study, the robustness study and the papers' open questions."""
    input:
        study_files,
        study_runs,
        rules.manifest.output,


for experiment in EXPERIMENTS:

    rule:
        name:
            experiment
        input:
            lambda wildcards, experiment=experiment: experiment_files(experiment),


rule tables:
    """The study's run tables alone."""
    input:
        table_products(MAIN),


rule extended_runs:
    """The run files of the main and the extended study alone."""
    input:
        run_files(plan.conditions.values()),


rule publish:
    """Copy the finished study to results/published/. Name `all` too to build it first."""
    input:
        before_publishing,
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} publish {FOLDER:q}"
