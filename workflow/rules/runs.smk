# The data: simulate the runs, a block to a job, and turn them into tables.

for kind in jobs.kinds:

    rule:
        name:
            f"simulate_{kind.replace('.', '_')}"
        input:
            lambda wildcards, kind=kind: upstream_blocks(wildcards, kind),
        output:
            f"{FOLDER}/runs/{kind}/{{key,[0-9a-f]+}}/{{runs,[0-9]+-[0-9]+}}.npz",
        log:
            f"{FOLDER}/logs/simulate/{kind}/{{key}}-{{runs}}.log",
        priority: lambda wildcards, kind=kind: jobs.priority(files.block(kind, wildcards))
        group:
            kind.replace(".", "_")
        resources:
            # profiles/slurm lets a cluster job hold one at a time.
            blocks=1,
            runtime=lambda wildcards, kind=kind: jobs.cost(files.block(kind, wildcards)).limit,
        params:
            what=lambda wildcards, kind=kind: jobs.describe(files.block(kind, wildcards)),
        message:
            "{params.what}"
        shell:
            "{FRAGLAB} simulate {FOLDER:q} {output:q} 2>{log:q}"


for name, listing in files.listings().items():

    rule:
        name:
            f"tables_{name}"
        input:
            jobs.files(listing.conditions),
            STAMPS["settings"],
            STAMPS["tabulating"],
        output:
            build.report.tables(listing.tables, name),
            [f"{FOLDER}/{file}" for file in listing.files if not file.endswith(".csv")],
        log:
            f"{FOLDER}/logs/tables_{name}.log",
        params:
            listing=name,
        shell:
            "{FRAGLAB} tabulate {FOLDER:q} {params.listing} --record {output:q} 2>{log:q}"


rule manifest:
    """What the study was made from, a hash of each run, and the checksum of each file."""
    input:
        files.outputs(extended=False),
        study_runs,
        scope_stamp,
        STAMPS["sources"],
        listed=study_files,
    output:
        f"{FOLDER}/manifest.json",
        f"{FOLDER}/run_digests.json",
    log:
        f"{FOLDER}/logs/manifest.log",
    localrule: True
    params:
        scope=scope,
    shell:
        "({FRAGLAB} check-outputs {FOLDER:q} && {FRAGLAB} manifest {FOLDER:q} {params.scope} "
        "{input.listed:q} --record {output:q}) 2>{log:q}"
