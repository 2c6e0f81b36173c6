"""Turn the run files of one kind of run into its tables and stored controllers.

Rows are written as they come, so memory does not grow with the number of runs.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fraglab.results.archive import archive_writer
from fraglab.results.tables import csv_header, csv_rows
from fraglab.runs.store import RunStore
from fraglab.settings import EXPERIMENTS, load_settings
from fraglab.study import registry
from fraglab.study.conditions import Condition
from fraglab.study.registry import TABLES, runs_module
from fraglab.support.files import whole_file

if TYPE_CHECKING:
    from fraglab.study.rows import Chunks


def tabulate(folder: Path, kind: str) -> None:
    """Write the tables and controllers of one kind of run."""
    conditions = runs_module(kind).conditions(load_settings(folder))
    write_tables(folder, kind, conditions, RunStore(folder))


def products(kind: str) -> list[str]:
    """The files, relative to a study's folder, that `write_tables` makes."""
    tables = [f"tables/{name}.csv" for name in registry.table_names(kind)]
    return tables + ([f"controllers/{kind}.npz"] if kind in EXPERIMENTS else [])


def write_tables(folder: Path, kind: str, conditions: Iterable[Condition], store: RunStore) -> None:
    """Write all the `products` of a kind of run, or none if a run file is damaged."""
    chunks = (chunk for each in conditions for chunk in registry.tabulate(each, store.runs(each)))
    columns = {name: TABLES[name].names for name in registry.table_names(kind)}
    controllers = folder / "controllers" / f"{kind}.npz" if kind in EXPERIMENTS else None
    write_chunks(folder, chunks, columns, controllers)


def write_chunks(
    folder: Path, chunks: Chunks, columns: Mapping[str, list[str]], controllers: Path | None = None
) -> None:
    """Write the tables that `columns` names, and a file of controllers if one is named."""
    with ExitStack() as stack:
        files = {
            name: stack.enter_context(whole_file(folder / "tables" / f"{name}.csv"))
            for name in columns
        }
        for name, file in files.items():
            file.write(csv_header(columns[name]).encode())
        add = controllers and stack.enter_context(archive_writer(controllers, compress=True))
        for name, piece in chunks:
            if not isinstance(piece, np.ndarray):
                files[name].write(csv_rows(piece, columns[name]).encode())
            elif add:
                add(name, piece)
