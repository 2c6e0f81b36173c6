# Run files to tidy tables, and tables to verdicts.

from fraglab.analysis.names import OUTPUTS
from fraglab.experiments.registry import TABLES
from fraglab.pipeline.tabulate import products
from fraglab.tidy import table_names

RUN_TABLES = [name for module in MAIN for name in table_names(module)]


def reported_table(name, subcategory):
    """A table's path, marked for `snakemake --report` with the dictionary of its columns."""
    columns = [
        f"{column.name}{f' ({column.unit})' if column.unit else ''}: {column.description}"
        for column in TABLES[name].columns
    ]
    return report(
        table(name),
        caption=caption_of(TABLES[name].description, *columns),
        category="Data",
        subcategory=subcategory,
        labels={"table": name},
    )


def table_products(modules):
    return [f"{FOLDER}/{name}" for module in modules for name in products(module)]


for module, conditions in MAIN.items():

    rule:
        name:
            f"tables_{module}"
        input:
            run_list(module, conditions),
            run_files(conditions),
            TABLE_CODE,
        output:
            [reported_table(name, module) for name in table_names(module)],
            [controllers(module)] if module in study.experiments else [],
        resources:
            mem_mb=1000,
            runtime=15,
        params:
            module=module,
        shell:
            "{FRAGLAB} tabulate {FOLDER:q} {params.module}"


rule analyse:
    """Judge every claim."""
    input:
        [table(name) for name in RUN_TABLES],
        SETTINGS,
        ANALYSIS_CODE,
    output:
        [reported_table(name, "analysis") for name in OUTPUTS],
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} analyse {FOLDER:q}"


MAIN_TABLES = [*table_products(MAIN), *rules.analyse.output]
