"""The start and the end of a build."""

import time
from collections.abc import Iterable
from pathlib import Path

from fraglab.pipeline.manifest import read_manifest
from fraglab.pipeline.outputs import Outputs
from fraglab.pipeline.stamps import Edge, Stamps
from fraglab.runs.comparison import compare_runs
from fraglab.runs.digests import DIGESTS, Digests, read_digests
from fraglab.runs.store import RunStore
from fraglab.settings import SETTINGS_FILE, Study
from fraglab.settings.storing import store_settings
from fraglab.study.conditions import Condition
from fraglab.support.files import UNFINISHED
from fraglab.support.paths import project_root, published_folder


def start(
    folder: Path,
    study: Study | None,
    pending: Iterable[Condition],
    stamps: Stamps,
    outputs: Outputs,
    rules: Iterable[Edge],
) -> None:
    """Clear the folder of what is stale or half written, and describe the runs to make.

    There is no `study` to store when the settings are copied with the rest of a study's data.
    """
    for path in list(folder.rglob(f".*{UNFINISHED}")):
        path.unlink()
    # Snakemake refuses an output that is older than its input, as a copied run file can make it.
    for path in folder.glob("runs/*/*/*.npz"):
        if path.stat().st_mtime > time.time():
            path.touch()
    outputs.set_edited_aside()
    stamps.adopt(rules)
    if study:
        store_settings(folder, study)
    outputs.record(output_names(stamps))
    store = RunStore(folder)
    for condition in pending:
        store.describe(condition)


def output_names(stamps: Stamps) -> list[str]:
    """Every file that a build may have written into the folder, but for the run files."""
    # The notebooks are named here too, so that they are safe even if the last plan was deleted.
    notebooks = (project_root() / "workflow" / "notebooks").glob("*.py")
    return [*stamps.planned(), SETTINGS_FILE, *(f"notebooks/{p.stem}.ipynb" for p in notebooks)]


def summary(folder: Path, *, compare: bool = True) -> str:
    """A finished study's verdicts, where its documents are, and how it compares."""
    import pandas as pd

    from fraglab.report.verdicts import terminal_summary

    lines = ["", terminal_summary(pd.read_csv(folder / "tables" / "claims.csv")), ""]
    if (folder / "supplement.pdf").exists():
        lines.append(f"Supplement: {folder / 'supplement.pdf'}")
    if compare and (published_folder() / DIGESTS).exists():
        lines.append(str(compare_runs(_as_played(folder), _as_played(published_folder()))))
    return "\n".join(lines)


def _as_played(folder: Path) -> dict[str, Digests]:
    """A study's digests, named so that a calibrated skill matches the same skill set by number."""
    records = read_manifest(folder)["conditions"]
    names = {each["identity"]: each.get("played_as") for each in records}
    return {names.get(name) or name: runs for name, runs in read_digests(folder).items()}
