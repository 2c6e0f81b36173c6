# A small gallery of replays.

from fraglab.replay.catalogue import INDEX, gallery

REPLAY_FILES = [
    f"{FOLDER}/replays/{stem}.html" for stem in [INDEX, *(stem for stem, *_ in gallery(study))]
]


rule replays:
    """One replay of each kind of bot, and their index."""
    input:
        [controllers(experiment) for experiment in study.experiments],
        [table(name) for name in RUN_TABLES],
        SETTINGS,
        REPORT_CODE,
    output:
        REPLAY_FILES,
    resources:
        mem_mb=1000,
        runtime=15,
    shell:
        "{FRAGLAB} gallery {FOLDER:q}"
