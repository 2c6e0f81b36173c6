"""Make a study's documents again from its data alone, without simulating a run.

The workflow does this in a second reading of the Snakefile. `SOURCE` then names the folder with
the data, and a rule that copies them stands in for the rules that simulate and tabulate.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from fraglab.pipeline.manifest import altered_files, data_checksums, read_manifest
from fraglab.support.errors import InputError
from fraglab.support.interrupts import hold_ctrl_c

SOURCE = "FRAGLAB_REDRAW_FROM"  # the name of an environment variable
REDRAWN = Path("results", "redrawn")


def redraw(source: Path, cores: str = "all") -> None:
    """Make every document from the data in `source`, into `REDRAWN`."""
    if (REDRAWN / "runs").exists():
        raise InputError(f"{REDRAWN} holds a study of your own; move it, or redraw from elsewhere")
    if altered := altered_files(source, data_checksums(read_manifest(source))):
        raise InputError(f"{source / altered[0]} is missing or was altered; restore it from git")
    command = [sys.executable, "-P", "-m", "fraglab", "reproduce", "--cores", cores]
    # A cluster's profile is meant for simulations. Documents are drawn on this machine.
    environment = {name: text for name, text in os.environ.items() if name != "SNAKEMAKE_PROFILE"}
    environment[SOURCE] = str(source.absolute())
    if subprocess.run(command, env=environment, preexec_fn=hold_ctrl_c).returncode:
        raise InputError("the documents could not be redrawn; the cause is above")


def copy_data(folder: Path, source: str) -> None:
    """Copy the data of the study in `source`."""
    for name in data_checksums(read_manifest(Path(source))):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(source, name), folder / name)
