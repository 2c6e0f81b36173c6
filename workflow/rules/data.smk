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


for kind, listing in LISTINGS.items():

    rule:
        name:
            f"tables_{kind}"
        input:
            run_list(kind, listing.conditions),
            jobs.files(listing.conditions),
            [] if kind in MAIN else SETTINGS,
            TABLE_CODE,
        output:
            reported_tables(listing.tables, kind),
            [controllers(kind)] if kind in study.experiments else [],
        resources:
            mem_mb=1000,
            runtime=15,
        params:
            kind=kind,
        shell:
            "{FRAGLAB} tabulate {FOLDER:q} {params.kind}"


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
