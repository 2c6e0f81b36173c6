"""Turn the run files of one kind of run into its tables and stored controllers.

Rows are written as they come, so memory does not grow with the number of runs.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from fraglab.experiments import registry
from fraglab.experiments.registry import TABLES, runs_module
from fraglab.experiments.shared.conditions import Condition
from fraglab.results.archive import archive_writer
from fraglab.results.tables import csv_header, csv_rows
from fraglab.runs.store import RunStore
from fraglab.settings import EXPERIMENTS, load_settings
from fraglab.support.files import whole_file


def tabulate(folder: Path, kind: str) -> None:
    """Write the tables and controllers of one kind of run."""
    conditions = runs_module(kind).conditions(load_settings(folder))
    write_tables(folder, kind, conditions, RunStore(folder))


def products(kind: str) -> list[str]:
    """The files, relative to a study's folder, that `write_tables` makes."""
    tables = [f"tables/{name}.csv" for name in registry.table_names(kind)]
    return tables + ([f"controllers/{kind}.npz"] if kind in EXPERIMENTS else [])


def write_tables(folder: Path, kind: str, conditions: Iterable[Condition], store: RunStore) -> None:
    """Write all of an experiment's `products`, or none if a run file is damaged."""
    with ExitStack() as stack:
        tables = {}
        for path in (folder / product for product in products(kind)):
            if path.suffix == ".csv":
                tables[path.stem] = stack.enter_context(whole_file(path))
                tables[path.stem].write(csv_header(TABLES[path.stem].names).encode())
            else:
                add_controller = stack.enter_context(archive_writer(path, compress=True))
        for condition in conditions:
            for name, piece in registry.tabulate(condition, store.runs(condition)):
                if isinstance(piece, np.ndarray):
                    add_controller(name, piece)
                else:
                    tables[name].write(csv_rows(piece, TABLES[name].names).encode())
