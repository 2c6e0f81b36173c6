# The robustness study and the papers' open questions.

from fraglab.analysis.names import EXTENDED_OUTPUTS
from fraglab.experiments.extended.wording import figure_captions
from fraglab.experiments.extended.conditions import questions

EXTENDED_FIGURES = figure_captions(
    [name for name, conditions in questions(study).items() if conditions]
)


rule extended_tables:
    """Judge the claims under each variation, and answer the open questions."""
    input:
        run_list("extended", EXTENDED),
        run_files(EXTENDED),
        run_files(flat(MAIN)),
        MAIN_TABLES,
        SETTINGS,
        ANALYSIS_CODE,
        sources("config/variations.yaml"),
    output:
        [reported_table(name, "extended") for name in EXTENDED_OUTPUTS],
    resources:
        mem_mb=1000,
        runtime=30,
    shell:
        "{FRAGLAB} extended-tables {FOLDER:q}"


EXTENDED_TABLES = list(rules.extended_tables.output)


rule extended_report:
    input:
        EXTENDED_TABLES,
        MAIN_TABLES,
        SETTINGS,
        REPORT_CODE,
        sources("paper", "config/variations.yaml"),
    output:
        report(
            f"{FOLDER}/extended.pdf",
            caption=caption_of("Which verdicts survive our assumptions, and the open questions."),
            category="Supplement",
            labels={"document": "extended study"},
        ),
        [f"{FOLDER}/figures/{name}.svg" for name in EXTENDED_FIGURES],
        [
            report(
                f"{FOLDER}/figures/{name}.png",
                caption=caption_of(text),
                category="Extended study",
                labels={"figure": name},
            )
            for name, text in EXTENDED_FIGURES.items()
        ],
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} extended-report {FOLDER:q}"


rule extended_notebook:
    input:
        rules.extended_report.output,
        REPORT_CODE,
        sources("workflow/notebooks/extended.py"),
    output:
        f"{FOLDER}/notebooks/extended.ipynb",
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} notebook {FOLDER:q} extended"


EXTENDED_FILES = [
    *EXTENDED_TABLES,
    *rules.extended_report.output,
    *rules.extended_notebook.output,
]
