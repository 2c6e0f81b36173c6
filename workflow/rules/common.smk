# The study, and the names that every other rule file uses.

import re
import shlex
import sys
from pathlib import Path

from fraglab.support.errors import InputError
from fraglab.support.paths import project_root
from fraglab.settings import load_study
from fraglab.settings.loading import map_references
from fraglab.support.compiled import require_fresh_core
from fraglab.pipeline.snakemake_patches import quote_for_a_shell
from fraglab.experiments.extended.conditions import extended_conditions
from fraglab.support.files import fingerprint, write_text
from fraglab.runs.keys import key
from fraglab.support.paths import published_folder
from fraglab.runs.jobs import Plan, flat, main_conditions
from fraglab.cli.reproduce import one_study
from fraglab.pipeline.sources import package_sources, project_sources
from fraglab.pipeline.stamps import Stamps


def stop(error):
    """End with the one line that says what is wrong."""
    print(f"fraglab: {error}", file=sys.stderr)
    sys.exit(2)


try:
    require_fresh_core()
    # Snakemake's own reading of the file takes 1e-5 for text and accepts repeated keys.
    study = load_study(one_study(workflow.overwrite_configfiles), workflow.config_settings.config)
    MAIN = main_conditions(study)
    EXTENDED = extended_conditions(study)
except InputError as error:
    stop(error)

FOLDER = f"results/{study.name}"
if Path(FOLDER).resolve().is_relative_to(published_folder().resolve()):
    stop(f"{FOLDER} leads into the published results, which only `publish` may write")

# -P keeps files in the working directory from shadowing modules.
FRAGLAB = f"{shlex.quote(sys.executable)} -P -m fraglab"
quote_for_a_shell()

plan = Plan(Path(FOLDER), flat(MAIN), EXTENDED)
stamps = Stamps(Path(FOLDER), write=workflow.is_main_process)

SETTINGS = stamps.stamp(
    "settings",
    {
        "settings": study.model_dump(mode="json"),
        "maps": {
            name: study.map(name).model_dump(mode="json") for _, name in map_references(study)
        },
    },
)
TABLE_CODE = stamps.stamp("table-code", package_sources(without=["analysis", "report"]))
ANALYSIS_CODE = stamps.stamp("analysis-code", package_sources(without=["report"]))
REPORT_CODE = stamps.stamp("report-code", package_sources())


def sources(*names):
    """An input that changes with the content of the project's named files and folders."""
    return stamps.stamp("sources", project_sources(*names))


def run_files(conditions):
    return plan.files(conditions)


def run_list(name, conditions):
    """An input that changes when the conditions ask for other runs, even for older ones."""
    listed = [
        f"{condition.experiment}/{key(condition)}: {condition.runs} runs"
        for condition in conditions
    ]
    return stamps.stamp(f"runs-{name}", listed)


def table(name):
    return f"{FOLDER}/tables/{name}.csv"


def controllers(experiment):
    return f"{FOLDER}/controllers/{experiment}.npz"


def caption(name):
    return str(project_root() / "workflow" / "report" / f"{name}.rst")


def caption_of(*paragraphs):
    """A caption for `snakemake --report` from plain text, which stays text: no markup in it acts."""
    text = "\n\n".join(re.sub(r"([^A-Za-z0-9\s])", r"\\\1", each) for each in paragraphs)
    path = Path(".snakemake", "fraglab", f"{fingerprint(text)}.rst").resolve()
    if not path.exists():
        write_text(path, text + "\n")
    return str(path)
