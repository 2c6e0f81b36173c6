# The first stage: simulate the runs, a block to a job, and turn them into tables.

for kind in jobs.kinds:

    rule:
        name:
            f"simulate_{kind.replace('.', '_')}"
        input:
            lambda wildcards, kind=kind: upstream_blocks(wildcards, kind),
        output:
            f"{FOLDER}/runs/{kind}/{{key,[0-9a-f]+}}/{{runs,[0-9]+-[0-9]+}}.npz",
        priority: lambda wildcards, kind=kind: jobs.priority(block_of(wildcards, kind))
        group:
            kind.replace(".", "_")
        resources:
            mem_mb=1000,
            runtime=lambda wildcards, kind=kind: jobs.cost(block_of(wildcards, kind)).limit,
        params:
            what=lambda wildcards, kind=kind: jobs.describe(block_of(wildcards, kind)),
        message:
            "{params.what}"
        shell:
            "{FRAGLAB} simulate {FOLDER:q} {output:q}"


for kind, conditions in MAIN.items():

    rule:
        name:
            f"tables_{kind}"
        input:
            run_list(kind, conditions),
            jobs.files(conditions),
            TABLE_CODE,
        output:
            reported_tables(registry.table_names(kind), kind),
            [controllers(kind)] if kind in study.experiments else [],
        resources:
            mem_mb=1000,
            runtime=15,
        params:
            kind=kind,
        shell:
            "{FRAGLAB} tabulate {FOLDER:q} {params.kind}"


if study.sweep:

    rule sweep_tables:
        """The run tables of the sweep's cells."""
        input:
            run_list("sweep", SWEPT),
            jobs.files(SWEPT),
            SETTINGS,
            TABLE_CODE,
        output:
            reported_tables(SWEEP_TABLES, "sweep"),
        resources:
            mem_mb=1000,
            runtime=30,
        shell:
            "{FRAGLAB} sweep-tables {FOLDER:q}"


rule extended_tables:
    """The run tables of the variations and of the open questions."""
    input:
        run_list("extended", EXTENDED),
        jobs.files(EXTENDED),
        jobs.files(flat(MAIN)),
        RUN_TABLES,
        SETTINGS,
        TABLE_CODE,
        sources("config/variations.yaml"),
    output:
        reported_tables(VARIANT_TABLES, "extended"),
    resources:
        mem_mb=1000,
        runtime=30,
    shell:
        "{FRAGLAB} extended-tables {FOLDER:q}"


rule manifest:
    input:
        MAIN_FILES,
        study_runs,
        changed_scope,
        ALL_SOURCES,
        files=study_files,
    output:
        f"{FOLDER}/{MANIFEST}",
        f"{FOLDER}/{DIGESTS}",
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    params:
        scope=scope,
    shell:
        "{FRAGLAB} manifest {FOLDER:q} {params.scope} {input.files:q}"
