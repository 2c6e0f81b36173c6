# The documents: verdicts, figures, notebooks, replays and the supplement, from the data alone.

# A build stores its settings as it starts, but copied ones arrive with the data.
SETTINGS = [STAMPS["settings"], *([f"{FOLDER}/settings.json"] if build.data else [])]


for stage in (each for each in ("main", "sweep", "extended") if files.derived[each]):

    rule:
        name:
            "analyse" if stage == "main" else f"{stage}_analyse"
        input:
            files.data(stage),
            files.tables("main") if stage == "extended" else [],
            SETTINGS,
            STAMPS["analysing"],
        output:
            build.report.tables(files.derived[stage], f"{stage} analysis"),
        log:
            f"{FOLDER}/logs/analyse_{stage}.log",
        params:
            stage=stage,
        shell:
            "{FRAGLAB} analyse {FOLDER:q} {params.stage} --record {output:q} 2>{log:q}"


for group, exhibits in files.exhibits().items():

    rule:
        name:
            f"figures_{group}"
        input:
            files.read_by(exhibits),
            SETTINGS,
            STAMPS["drawing"],
        output:
            build.report.exhibits(exhibits),
        log:
            f"{FOLDER}/logs/figures_{group}.log",
        params:
            group=group,
        shell:
            "{FRAGLAB} draw {FOLDER:q} {params.group} --record {output:q} 2>{log:q}"


rule figure_index:
    """The index from each figure and table of the papers to its rule and files."""
    input:
        SETTINGS,
        STAMPS["drawing"],
    output:
        f"{FOLDER}/figures/README.md",
    log:
        f"{FOLDER}/logs/figure_index.log",
    localrule: True
    shell:
        "{FRAGLAB} index {FOLDER:q} --record {output:q} 2>{log:q}"


# Starting a kernel costs more than any notebook, so each stage's notebooks share one job.
for stage, names in files.notebook_names.items():

    rule:
        name:
            "notebooks" if stage == "main" else f"{stage}_notebook"
        input:
            files.tables("main", "sweep", stage),
            SETTINGS,
            STAMPS["drawing"],
            STAMPS["notebooks"],
        output:
            files.notebooks(stage),
        log:
            f"{FOLDER}/logs/notebooks_{stage}.log",
        params:
            names=names,
        shell:
            "{FRAGLAB} notebook {FOLDER:q} {params.names} --record {output:q} 2>{log:q}"


rule replays:
    """One replay of each kind of bot, and their index."""
    input:
        files.data("main"),
        SETTINGS,
        STAMPS["drawing"],
    output:
        files.replays(),
    log:
        f"{FOLDER}/logs/replays.log",
    shell:
        "{FRAGLAB} gallery {FOLDER:q} --record {output:q} 2>{log:q}"


rule supplement:
    """The article if this is the published study, and else a report."""
    input:
        files.tables("main", "sweep"),
        files.figures("main", "sweep"),
        extended_results,
        scope_stamp,
        SETTINGS,
        STAMPS["drawing"],
        STAMPS["paper"],
    output:
        build.report.supplement(f"{FOLDER}/supplement.pdf"),
    log:
        f"{FOLDER}/logs/supplement.log",
    params:
        scope=scope,
    shell:
        "{FRAGLAB} supplement {FOLDER:q} {params.scope} --record {output:q} 2>{log:q}"


rule front_page:
    """The page that leads to all of the study's files, and shows its claims."""
    input:
        linked_files,
        scope_stamp,
        SETTINGS,
        STAMPS["drawing"],
    output:
        f"{FOLDER}/index.html",
    log:
        f"{FOLDER}/logs/front_page.log",
    params:
        scope=scope,
        notebooks=notebook_names,
    shell:
        "{FRAGLAB} front-page {FOLDER:q} {params.scope} {params.notebooks} --record {output:q} 2>{log:q}"
