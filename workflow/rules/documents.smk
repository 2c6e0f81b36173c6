# The second stage: verdicts, figures, notebooks, replays and PDFs, from the data alone.


rule analyse:
    """Judge every claim."""
    input:
        RUN_TABLES,
        SETTINGS,
        ANALYSIS_CODE,
    output:
        reported_tables(ANALYSES, "analysis"),
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} analyse {FOLDER:q}"


if study.sweep:

    rule sweep_analyse:
        """Each cell's main scores, and what their variance comes from."""
        input:
            SWEEP_DATA,
            SETTINGS,
            ANALYSIS_CODE,
        output:
            reported_tables(SWEEP_ANALYSES, "sweep"),
        resources:
            mem_mb=1000,
            runtime=15,
        shell:
            "{FRAGLAB} analyse {FOLDER:q} sweep"


rule extended_analyse:
    """Judge the claims under each variation, and answer the open questions."""
    input:
        EXTENDED_DATA,
        MAIN_TABLES,
        SETTINGS,
        ANALYSIS_CODE,
    output:
        reported_tables(EXTENDED_ANALYSES, "extended"),
    resources:
        mem_mb=1000,
        runtime=30,
    shell:
        "{FRAGLAB} analyse {FOLDER:q} extended"


for group in FIGURE_GROUPS:

    rule:
        name:
            f"figures_{group}"
        input:
            exhibit_inputs(group),
            SETTINGS,
            REPORT_CODE,
        output:
            reported_exhibits(group),
        resources:
            mem_mb=1000,
            runtime=15,
        params:
            group=group,
        shell:
            "{FRAGLAB} draw {FOLDER:q} {params.group}"


rule figure_index:
    """The index from each figure and table of the papers to its rule and files."""
    input:
        SETTINGS,
        REPORT_CODE,
    output:
        FIGURE_INDEX,
    localrule: True
    resources:
        mem_mb=500,
        runtime=5,
    shell:
        "{FRAGLAB} index {FOLDER:q}"


rule notebooks:
    """Execute them in one job, since starting a kernel costs more than any of them."""
    input:
        MAIN_TABLES,
        figure_files(),
        sources(*(f"workflow/notebooks/{name}.py" for name in NOTEBOOKS)),
        SETTINGS,
        REPORT_CODE,
    output:
        [notebook(name) for name in NOTEBOOKS],
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} notebook {FOLDER:q} {NOTEBOOKS}"


rule extended_notebook:
    input:
        EXTENDED_TABLES,
        EXTENDED_FIGURES,
        sources("workflow/notebooks/extended.py"),
        REPORT_CODE,
    output:
        notebook("extended"),
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} notebook {FOLDER:q} extended"


rule replays:
    """One replay of each kind of bot, and their index."""
    input:
        RUN_DATA,
        SETTINGS,
        REPORT_CODE,
    output:
        REPLAYS,
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} gallery {FOLDER:q}"


rule supplement:
    input:
        MAIN_TABLES,
        figure_files(),
        worlds_in_article,
        changed_scope,
        PUBLISHED_WORLDS,
        SETTINGS,
        REPORT_CODE,
        sources("paper"),
    output:
        reported_document(
            SUPPLEMENT, "supplement", "Each number in its text is read from the tables."
        ),
    resources:
        mem_mb=1000,
        runtime=15,
    params:
        scope=scope,
    shell:
        "{FRAGLAB} supplement {FOLDER:q} {params.scope}"
