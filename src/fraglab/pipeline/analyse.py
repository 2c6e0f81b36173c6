"""Work out the verdicts, and the other tables of a stage's analysis, from its run tables."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from fraglab.results.tables import ANALYSIS_DIGITS, StoredTables, write_table
from fraglab.settings import load_settings
from fraglab.study import registry
from fraglab.study.experiment import Stage
from fraglab.study.listings import derived_tables, listings
from fraglab.study.results import StudyTables


def analyse(folder: Path, stage: Stage = "main") -> None:
    """Write every table that the stage's `analysis.py` files make, even if it has no rows."""
    described = derived_tables(load_settings(folder), stage)
    for name, rows in analysed(folder, stage):
        write_table(folder, name, rows, described[name].names, ANALYSIS_DIGITS)


def analysed(folder: Path, stage: Stage = "main") -> Iterator[tuple[str, pd.DataFrame]]:
    """A stage's derived tables, as they follow from the run tables.

    Each is made by the function of its name, which can read those that were made before it. The
    extended stage also reads the main study's tables.
    """
    study = load_settings(folder)
    stages: list[Stage] = ["main", stage] if stage == "extended" else [stage]
    stored = [
        name for each in stages for own in listings(study, each).values() for name in own.tables
    ]
    stored += derived_tables(study, "main") if stage == "extended" else []
    tables = StudyTables(study, StoredTables(folder, stored))
    wanted = derived_tables(study, stage)
    for experiment in (each for each in registry.FOLDERS if each.stage == stage):
        for name in (each for each in registry.table_names(None, [experiment]) if each in wanted):
            tables[name] = getattr(experiment.part("analysis"), name)(tables, study.seed)
            yield name, tables[name]
