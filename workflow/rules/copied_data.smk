# In place of data.smk while documents are redrawn: the data are copied, not simulated.


rule copy_data:
    input:
        stamps.stamp(
            "data",
            data_checksums(SOURCE_MANIFEST),
            renew=bool(DOUBTED & {"settings", "data", "manifest"}),
        ),
    output:
        [f"{FOLDER}/{name}" for name in data_checksums(SOURCE_MANIFEST)],
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} copy-data {FOLDER:q} {DATA_SOURCE:q}"


rule manifest:
    input:
        MAIN_FILES,
        ALL_SOURCES,
        files=study_files,
    output:
        f"{FOLDER}/{MANIFEST}",
    localrule: True
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} redrawn-manifest {FOLDER:q} {DATA_SOURCE:q} {input.files:q}"
