"""The start and the end of a build."""

from collections.abc import Iterable
from pathlib import Path

from fraglab.experiments.shared.conditions import Condition
from fraglab.pipeline.stamps import Edge, Stamps
from fraglab.runs.comparison import compare_runs
from fraglab.runs.digests import DIGESTS, read_digests
from fraglab.runs.store import RunStore
from fraglab.settings import SETTINGS_FILE, Study, load_settings
from fraglab.support.files import UNFINISHED, write_text
from fraglab.support.paths import published_folder


def start(
    folder: Path, study: Study, pending: Iterable[Condition], stamps: Stamps, rules: Iterable[Edge]
) -> None:
    """Clear the folder of what is stale or half written, and describe the runs to make."""
    for path in list(folder.rglob(f".*{UNFINISHED}")):
        path.unlink()
    stamps.adopt(rules)
    write_text(folder / SETTINGS_FILE, study.model_dump_json(indent=2) + "\n")
    store = RunStore(folder)
    for condition in pending:
        store.describe(condition)


def summary(folder: Path) -> str:
    """A finished study's verdicts, where its documents are, and how it compares."""
    import pandas as pd

    from fraglab.report.verdicts import terminal_summary

    lines = ["", terminal_summary(pd.read_csv(folder / "tables" / "claims.csv")), ""]
    for name, title in (("extended.pdf", "Extended study"), ("supplement.pdf", "Supplement")):
        if (folder / name).exists():
            lines.append(f"{title}: {folder / name}")
    if (published_folder() / DIGESTS).exists():
        ours, published = read_digests(folder), read_digests(published_folder())
        # Only the full study should be found there whole. Another may share some conditions.
        if load_settings(folder) != Study():
            ours = {name: runs for name, runs in ours.items() if name in published}
        if ours:
            lines.append(str(compare_runs(ours, published)))
    return "\n".join(lines)
