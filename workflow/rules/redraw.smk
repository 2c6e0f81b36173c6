# In place of runs.smk for the target `redraw`: the data are copied from a finished study.

DATA = str(build.data.folder)
COPIES = [f"{FOLDER}/{name}" for name in build.data.checksums]


rule copy_data:
    input:
        STAMPS["settings"],
        STAMPS["tabulating"],
    output:
        COPIES,
    log:
        f"{FOLDER}/logs/copy_data.log",
    shell:
        "{FRAGLAB} copy-data {FOLDER:q} {DATA:q} --record {output:q} 2>{log:q}"


rule manifest:
    """The manifest of the data's study, with the checksums of the new documents."""
    input:
        files.outputs(extended=False),
        COPIES,
        STAMPS["sources"],
        listed=study_files,
    output:
        f"{FOLDER}/manifest.json",
    log:
        f"{FOLDER}/logs/manifest.log",
    shell:
        "({FRAGLAB} check-outputs {FOLDER:q} && {FRAGLAB} redrawn-manifest {FOLDER:q} {DATA:q} "
        "{input.listed:q} --record {output:q}) 2>{log:q}"


# A cluster's profile is meant for simulations. Documents are redrawn on this machine.
workflow.localrules(*(each.name for each in workflow.rules))
