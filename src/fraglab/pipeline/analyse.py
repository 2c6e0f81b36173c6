"""Work out the verdicts, and the other tables of the analysis, from a study's run tables."""

from collections.abc import Collection, Iterator
from pathlib import Path

import pandas as pd

from fraglab.results.tables import ANALYSIS_DIGITS, StoredTables, write_table
from fraglab.settings import load_settings
from fraglab.study import registry
from fraglab.study.registry import EXPERIMENTS, TABLES


def analyse(folder: Path) -> None:
    """Write every table that an experiment's `analysis.py` makes, even if it has no rows."""
    for name, rows in analysed(folder, registry.table_names(None)):
        write_table(folder, name, rows, TABLES[name].names, ANALYSIS_DIGITS)


def analysed(folder: Path, names: Collection[str]) -> Iterator[tuple[str, pd.DataFrame]]:
    """The named tables of the main study's analysis, as they follow from its run tables."""
    seed, tables = load_settings(folder).seed, run_tables(folder)
    for experiment in EXPERIMENTS:
        for name in (each for each in registry.table_names(None, [experiment]) if each in names):
            yield name, getattr(experiment.module("analysis"), name)(tables, seed)


def run_tables(folder: Path) -> StoredTables:
    """The tables of a study that list runs."""
    return StoredTables(folder, [name for name, table in TABLES.items() if table.experiment])
