"""Check that a study's conclusions follow from its run tables, by the present plan and code."""

import tempfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from fraglab.pipeline.analyse import analysed
from fraglab.results.tables import ANALYSIS_DIGITS, load_table, write_table
from fraglab.study.registry import TABLES

# The main study's tables that hold verdicts on the papers' claims, or on whether the bots learn.
_JUDGING = ("claims", "reference_points", "learning_checks")
# Statistics go through NumPy's and SciPy's mathematics, whose last digits vary between processors.
_TOLERANCE = {"rtol": 1e-6, "atol": 1e-9}


def judged_again(folder: Path, *, extended: bool) -> Iterator[tuple[str, str]]:
    """Each table of conclusions, with where it differs from what the runs give, if it does."""
    later = analysed(folder, "extended") if extended else []
    with tempfile.TemporaryDirectory() as scratch:
        for name, rows in chain(analysed(folder, "main", _JUDGING), later):
            columns = list(rows.columns) if name == "worlds" else TABLES[name].names
            write_table(Path(scratch), name, rows, columns, ANALYSIS_DIGITS)
            yield name, _difference(load_table(name, folder), load_table(name, Path(scratch)))


def _difference(stored: pd.DataFrame, again: pd.DataFrame) -> str:
    if len(stored) != len(again) or list(stored) != list(again):
        return "it does not have the rows and columns that the run tables give"
    for column in again.columns:
        old, new = stored[column], again[column]
        if old.dtype.kind in "if" and new.dtype.kind in "if":
            same = np.isclose(old, new, equal_nan=True, **_TOLERANCE)
        else:
            same = ((old == new) | (old.isna() & new.isna())).to_numpy()
        if not same.all():
            row = int(same.argmin())
            where = f"in line {row + 2} ({stored.iloc[row, 0]!s})"
            return f"{where}, `{column}` is {old[row]}, and the run tables give {new[row]}"
    return ""
