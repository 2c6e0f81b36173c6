# The study, and every name and function that the rules use.

import os
import re
import shlex
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from fraglab.cli.reproduce import NO_SHORTCUT, one_study
from fraglab.study import registry
from fraglab.study.listings import STAGES, conditions_of, derived_tables, listings
from fraglab.pipeline import build, progress
from fraglab.pipeline.locks import lock_build
from fraglab.pipeline.manifest import MANIFEST, data_checksums, read_manifest, stage_of
from fraglab.pipeline.outputs import Outputs
from fraglab.pipeline.publish import require_full
from fraglab.pipeline.redrawing import REDRAWN, SOURCE
from fraglab.pipeline.snakemake_patches import quote_for_a_shell
from fraglab.pipeline.sources import (
    DRAWING,
    JUDGING,
    all_sources,
    package_sources,
    project_sources,
    published_worlds,
)
from fraglab.pipeline.stamps import Stamps
from fraglab.replay.catalogue import INDEX, gallery
from fraglab.report.catalogue import PAPERS, exhibits
from fraglab.study.costs import in_words
from fraglab.runs.digests import DIGESTS
from fraglab.runs.jobs import Jobs, flat
from fraglab.runs.keys import key
from fraglab.settings import SETTINGS_FILE, load_settings, load_study
from fraglab.settings.loading import map_references
from fraglab.support.compiled import require_fresh_core
from fraglab.support.errors import InputError
from fraglab.support.files import fingerprint, write_text
from fraglab.support.paths import project_root, published_folder


def stop(error):
    """End with the one line that says what is wrong."""
    print(f"fraglab: {error}", file=sys.stderr)
    sys.exit(2)


# ---- The study. While documents are redrawn, it is the one whose data they are drawn from.

DATA_SOURCE = os.environ.get(SOURCE)
try:
    require_fresh_core()
    if DATA_SOURCE:
        study, SOURCE_MANIFEST = load_settings(DATA_SOURCE), read_manifest(Path(DATA_SOURCE))
    else:
        # Snakemake's own reading of the file takes 1e-5 for text and accepts repeated keys.
        file = one_study(workflow.overwrite_configfiles)
        study = load_study(file, workflow.config_settings.config)
    MAIN = registry.main_conditions(study)
    BY_STAGE = {stage: listings(study, stage) for stage in STAGES}
    LISTINGS = {name: each for own in BY_STAGE.values() for name, each in own.items()}
    SWEPT, EXTENDED = (conditions_of(study, stage) for stage in STAGES[1:])
except InputError as error:
    stop(error)

FOLDER = str(REDRAWN) if DATA_SOURCE else f"results/{study.name}"
PUBLISHED = str(published_folder())
if Path(FOLDER).resolve().is_relative_to(published_folder().resolve()):
    stop(f"{FOLDER} leads into the published results, which only `publish` may write")

# -P keeps files in the working directory from shadowing modules.
FRAGLAB = f"{shlex.quote(sys.executable)} -P -m fraglab"
quote_for_a_shell()

jobs = Jobs(Path(FOLDER), [*flat(MAIN), *SWEPT], EXTENDED)


# ---- Stamps: inputs that change with the settings, the code or the list of runs.

stamps = Stamps(Path(FOLDER), write=workflow.is_main_process)
outputs = Outputs(Path(FOLDER), build.output_names(stamps) if workflow.is_main_process else [])

# An output that cannot be trusted renews the stamp of its stage, so that the stage runs again.
DOUBTED = set(map(stage_of, outputs.untrusted))
if stamps.planned() and not Path(FOLDER, SETTINGS_FILE).exists():
    DOUBTED.add("settings")

MAPS = {name: study.map(name).model_dump(mode="json") for _, name in map_references(study)}
STAMPED = stamps.stamp(
    "settings",
    {"settings": study.model_dump(mode="json"), "maps": MAPS},
    renew="settings" in DOUBTED,
)
# Copied settings arrive with the data, so a job must wait for the file itself.
SETTINGS = f"{FOLDER}/{SETTINGS_FILE}" if DATA_SOURCE else STAMPED
TABLE_CODE = stamps.stamp(
    "table-code",
    package_sources(without=[*JUDGING, *DRAWING]),
    renew=bool(DOUBTED & {"settings", "data"}),
)
ANALYSIS_CODE = stamps.stamp(
    "analysis-code", package_sources(without=DRAWING), renew="analysis" in DOUBTED
)
REPORT_CODE = stamps.stamp("report-code", package_sources(), renew="documents" in DOUBTED)
ALL_SOURCES = stamps.stamp("all-sources", all_sources(), renew="manifest" in DOUBTED)
PUBLISHED_WORLDS = stamps.stamp("published-worlds", published_worlds())


def sources(*names):
    """An input that changes with the content of the project's named files and folders."""
    return stamps.stamp("sources", project_sources(*names))


def run_list(name, conditions):
    """An input that changes when the conditions ask for other runs, even for older ones."""
    listed = [f"{each.experiment}/{key(each)}: {each.runs} runs" for each in conditions]
    return stamps.stamp(f"runs-{name}", listed)


def changed_scope(wildcards):
    """A new stamp, if the extended study has joined or left what the manifest covers."""
    with suppress(InputError):
        if read_manifest(Path(FOLDER))["extended"] == with_extended():
            return []
    stamp = stamps.stamp("scope", with_extended())
    # By now Snakemake may have listed the stamps' folder for another target, without this one.
    workflow.iocache.exists_local[stamp] = True
    return stamp


# ---- The files of the study's folder.


def table(name):
    return f"{FOLDER}/tables/{name}.csv"


def controllers(experiment):
    return f"{FOLDER}/controllers/{experiment}.npz"


def run_data(kinds):
    """The tables and controllers of some kinds of run."""
    return [f"{FOLDER}/{name}" for kind in kinds for name in LISTINGS[kind].files]


def figure_files(group=None):
    """The figures and formatted tables of one experiment, or of the whole main study."""
    return [f"{FOLDER}/figures/{name}" for each in exhibits(study, group) for name in each.files]


def notebook(name):
    return f"{FOLDER}/notebooks/{name}.ipynb"


VARIANT_TABLES = {n: t for each in BY_STAGE["extended"].values() for n, t in each.tables.items()}
SWEEP_TABLES = {n: t for each in BY_STAGE["sweep"].values() for n, t in each.tables.items()}
TABLES = registry.TABLES | VARIANT_TABLES | SWEEP_TABLES
ANALYSES = registry.table_names(None)
SWEEP_ANALYSES = list(derived_tables(study, "sweep"))
EXTENDED_ANALYSES = list(derived_tables(study, "extended"))
FIGURE_GROUPS = [name for stage in STAGES for name in registry.groups(stage) if exhibits(study, name)]
EXTENDED_FIGURES = [path for name in registry.groups("extended") for path in figure_files(name)]
NOTEBOOKS = [*study.experiments, "published_data"]
TARGETS = [each.name for each in registry.EXPERIMENTS if each.kinds]

RUN_DATA = run_data(MAIN)
RUN_TABLES = [path for path in RUN_DATA if path.endswith(".csv")]
SWEEP_DATA = [table(name) for name in SWEEP_TABLES]
MAIN_TABLES = [*RUN_DATA, *SWEEP_DATA, *map(table, [*ANALYSES, *SWEEP_ANALYSES])]
FIGURE_INDEX = f"{FOLDER}/figures/README.md"
REPLAYS = [
    f"{FOLDER}/replays/{name}.html" for name in [INDEX, *(each[0] for each in gallery(study))]
]
SUPPLEMENT = f"{FOLDER}/supplement.pdf"
MAIN_FILES = [
    *MAIN_TABLES,
    *figure_files(),
    FIGURE_INDEX,
    *map(notebook, NOTEBOOKS),
    *REPLAYS,
    SUPPLEMENT,
]
EXTENDED_DATA = [table(name) for name in VARIANT_TABLES]
EXTENDED_TABLES = [*EXTENDED_DATA, *map(table, EXTENDED_ANALYSES)]
EXTENDED_FILES = [
    *EXTENDED_TABLES,
    *EXTENDED_FIGURES,
    notebook("extended"),
]


# ---- Run files.


def block_of(wildcards, kind):
    return Path(FOLDER, "runs", kind, wildcards.key, f"{wildcards.runs}.npz")


def upstream_blocks(wildcards, kind):
    """The run files that a block builds on, unless the block exists.

    A block that exists is up to date, since its path holds all that it was made from. Naming its
    inputs would simulate it again whenever a larger `runs` replaces the last block upstream.
    """
    block = block_of(wildcards, kind)
    forcing = workflow.dag_settings.forceall or workflow.dag_settings.forcerun
    if block.exists() and not forcing:
        return []
    return [ancient(file) for file in jobs.upstream_files(block)]


# ---- Outputs as `snakemake --report` shows them.


def caption_of(*paragraphs):
    """A file with a caption. The text is escaped, so that none of it is read as markup."""
    text = "\n\n".join(re.sub(r"([^A-Za-z0-9\s])", r"\\\1", each) for each in paragraphs)
    path = Path(".snakemake", "fraglab", f"{fingerprint(text)}.rst").resolve()
    if not path.exists():
        write_text(path, text + "\n")
    return str(path)


def reported_table(name, subcategory):
    """A table's path, with the meaning of its columns."""
    caption = caption_of(TABLES[name].description, *map(str, TABLES[name].columns))
    details = {"category": "Data", "subcategory": subcategory, "labels": {"table": name}}
    return report(table(name), caption=caption, **details)


def reported_tables(names, subcategory):
    return [reported_table(name, subcategory) for name in names]


def reported_exhibits(group):
    """The files of each exhibit. The report shows a figure's PNG and a table's CSV."""
    files = []
    for exhibit in exhibits(study, group):
        *paths, latex = (f"{FOLDER}/figures/{name}" for name in exhibit.files)
        shown, other = paths if exhibit.kind == "figure" else paths[::-1]
        own = "Extended study" if group in registry.groups("extended") else "Beyond the papers"
        details = {"category": PAPERS.get(exhibit.paper, own), "labels": {"shows": exhibit.heading}}
        files += [report(shown, caption=caption_of(exhibit.caption), **details), other, latex]
    return files


def reported_document(path, name, text):
    return report(path, caption=caption_of(text), category="Supplement", labels={"document": name})


def exhibit_inputs(group):
    """The tables and controllers that an experiment's figures read, as far as the study has them."""
    members = exhibits(study, group)
    named = {table(name) for each in members for name in each.tables}
    replayed = [controllers(group)] if any(each.controllers for each in members) else []
    return [*sorted(named & {*MAIN_TABLES, *EXTENDED_TABLES}), *replayed]


# ---- Targets.


def targets():
    """The targets that were asked for. Snakemake knows them only after it has read the rules."""
    return set(workflow.dag_settings.targets) or {"all"}


def whole_study():
    return bool(targets() & {"all", "extended"})


def builds_the_study():
    """Publishing takes the study's folder as it is, and redrawing does not touch it."""
    return not targets() <= {"publish", "redraw"}


@cache
def with_extended():
    """Once built, the extended study is kept up to date, as long as that takes no simulation."""
    if DATA_SOURCE:
        return SOURCE_MANIFEST["extended"]
    return (
        study.extended.by_default
        or "extended" in targets()
        or all(Path(path).exists() for path in [*EXTENDED_FILES, *jobs.files(EXTENDED)])
    )


def scope(wildcards):
    return "extended" if with_extended() else "main"


def study_files(wildcards):
    return [*MAIN_FILES, *(EXTENDED_FILES if with_extended() else [])]


def worlds_in_article(wildcards):
    """The study's own worlds, if it has them. Otherwise the article quotes the published ones."""
    return [*EXTENDED_TABLES, *EXTENDED_FIGURES] if with_extended() else []


def study_runs(wildcards):
    if DATA_SOURCE:
        return []
    return jobs.files((jobs.conditions if with_extended() else jobs.main).values())


def experiment_files(name):
    """An experiment's tables and figures, with those of the checks that go with it."""
    chosen = [each for each in registry.EXPERIMENTS if name in (each.name, *each.runs_with)]
    if not any(each.name == name and each.is_in(study) for each in chosen):
        stop(f"the study `{study.name}` leaves out {name}; add it to `experiments`")
    kinds = [kind for each in chosen for kind in each.kinds if kind in MAIN]
    return [*run_data(kinds), *(path for each in chosen for path in figure_files(each.name))]


def sweep_files(wildcards):
    if not study.sweep:
        stop(f"the study `{study.name}` has no `sweep`; see docs/what-if.md")
    return [*SWEEP_DATA, *map(table, SWEEP_ANALYSES), *figure_files("sweep")]


def before_publishing(wildcards):
    if "redraw" in targets():
        return []
    try:
        require_full(study)
    except InputError as error:
        stop(error)
    return f"{FOLDER}/{MANIFEST}" if whole_study() else []


# ---- The start and the end of a build.


STARTED = []  # holds a value once this build has taken over the study's folder


def start_build():
    if workflow.touch:
        stop(NO_SHORTCUT.format(option="--touch"))
    # Unless it is a script, a cluster job's command is put in double quotes, where these act.
    as_script = getattr(workflow.executor_settings, "pass_command_as_script", False)
    if workflow.non_local_exec and not as_script and set(study.name) & set('$`"'):
        stop('`name` cannot hold $, ` or " unless jobs are sent as scripts; rename the study')
    keys = {job.wildcards_dict.get("key") for job in workflow.dag.needrun_jobs()}
    pending = [condition for name, condition in jobs.conditions.items() if name in keys]
    edges = [
        ([file for file in rule.input if isinstance(file, str)], rule.output)
        for rule in workflow.rules
        if not rule.has_wildcards()
    ]
    try:
        if builds_the_study() or "redraw" not in targets():
            lock_build(Path(FOLDER))
        if builds_the_study():
            build.start(
                Path(FOLDER), None if DATA_SOURCE else study, pending, stamps, outputs, edges
            )
            STARTED.append(True)
    except (InputError, OSError) as error:
        stop(error)
    costs = {
        str(job.output[0]): jobs.cost(Path(job.output[0]))
        for job in workflow.dag.needrun_jobs()
        if "key" in job.wildcards_dict
    }
    if costs:
        print(f"Simulating takes {in_words(costs.values())}.", file=sys.stderr)
    if not (workflow.output_settings.verbose or workflow.output_settings.printshellcmds):
        progress.shorten_log({path: cost.seconds for path, cost in costs.items()})


def end_build():
    if STARTED:
        outputs.record(build.output_names(stamps))


def show_results():
    if workflow.dryrun or not workflow.is_main_process:
        return
    try:
        # With --until or --omit-from, a build ends before the study is finished.
        if whole_study() and Path(FOLDER, MANIFEST).exists():
            print(build.summary(Path(FOLDER), compare=not DATA_SOURCE))
        elif builds_the_study():
            print(f"The results are in {FOLDER}/.")
    except InputError as error:
        stop(error)


progress.when_nothing_to_do(show_results)
