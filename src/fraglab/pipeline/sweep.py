"""Write the tables of a study's sweep."""

from pathlib import Path

from fraglab.experiments.sweep.conditions import data_tables, variants
from fraglab.pipeline.tabulate import write_chunks
from fraglab.results.tables import ANALYSIS_DIGITS, StoredTables, exact, write_table
from fraglab.runs.store import RunStore
from fraglab.settings import load_settings
from fraglab.study.registry import TABLES
from fraglab.study.variants import variant_rows


def tabulate_sweep(folder: Path) -> None:
    """Write the tables that list the runs of every cell."""
    study = load_settings(folder)
    swept = variants(study)
    columns = {name: table.names for name, table in data_tables(study, swept).items()}
    write_chunks(folder, variant_rows("sweep", swept, RunStore(folder).runs), columns)


def analyse_sweep(folder: Path) -> None:
    """Write `sweep_summary` and `sweep_variance`, from those tables."""
    from fraglab.experiments.sweep import analysis  # Tabulating needs no SciPy.

    study = load_settings(folder)
    # Curves and policies are the largest tables, and hold no main score.
    names = [name for name in TABLES if name.endswith(("_runs", "_fronts", "_games"))]
    stored, axes = StoredTables(folder, [f"sweep_{name}" for name in names]), list(study.sweep)
    runs = analysis.scores_by_run({name[len("sweep_") :]: stored[name] for name in stored}, axes)
    for axis in runs[axes].select_dtypes("float"):
        runs[axis] = runs[axis].map(exact)
    for name, rows, first in (
        ("sweep_summary", analysis.sweep_summary(runs, axes, study.seed), axes),
        ("sweep_variance", analysis.sweep_variance(runs, axes), []),
    ):
        write_table(folder, name, rows, [*first, *TABLES[name].names], ANALYSIS_DIGITS)
