# The input functions of the rules.

from fraglab.pipeline.build import stop


def newer_than_any_output(wildcards):
    """For a missing stamp, an input that renews it even if the target is a file that exists."""
    # Every build asks for a stamp. Only now does Snakemake know its targets and options.
    build.check_request()
    return [] if Path(FOLDER, ".plan", f"{wildcards.stamp}.stamp").exists() else build.new_file()


def upstream_blocks(wildcards, kind):
    """The run files that a block builds on, unless the block exists.

    A block that exists is up to date, since its path holds all that it was made from. Naming its
    inputs would simulate it again whenever a larger `runs` replaces the last block upstream.
    """
    block = files.block(kind, wildcards)
    forcing = workflow.dag_settings.forceall or workflow.dag_settings.forcerun
    if block.exists() and not forcing:
        return []
    return [ancient(file) for file in jobs.upstream_files(block)]


def scope(wildcards):
    """`extended` if this build covers the extended study, and else `main`."""
    return "extended" if build.extended else "main"


def scope_stamp(wildcards):
    return build.stamps.path("scope", build.extended)


def extended_results(wildcards):
    return [*files.tables("extended"), *files.figures("extended")] if build.extended else []


def study_files(wildcards):
    return files.outputs(extended=build.extended)


def linked_files(wildcards):
    return [path for path in study_files(wildcards) if path != f"{FOLDER}/index.html"]


def notebook_names(wildcards):
    return files.notebook_names["main"] + files.notebook_names["extended"] * build.extended


def study_runs(wildcards):
    conditions = jobs.conditions if build.extended else jobs.main
    return [] if build.data else jobs.files(conditions.values())


def whole_study(wildcards):
    return [
        *study_files(wildcards),
        *study_runs(wildcards),
        f"{FOLDER}/manifest.json",
        *STAMPS.values(),
        scope_stamp(wildcards),
    ]


def experiment_files(experiment):
    if not experiment.is_in(study):
        stop(f"the study `{study.name}` leaves out {experiment.name}; add it to `experiments`")
    return files.of_experiment(experiment)


def sweep_files(wildcards):
    if not study.sweep:
        stop(f"the study `{study.name}` has no `sweep`; see docs/what-if.md")
    return [*files.tables("sweep"), *files.figures("sweep")]
