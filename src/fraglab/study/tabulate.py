"""Turn one experiment's run files into its tables and stored controllers.

Rows are written as they come, so memory does not grow with the number of runs.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from fraglab import tidy
from fraglab.columns import TABLES
from fraglab.experiments.base import Condition, experiment
from fraglab.settings import EXPERIMENTS, load_settings
from fraglab.study.archive import archive_writer
from fraglab.study.files import whole_file
from fraglab.study.store import RunStore

if TYPE_CHECKING:
    import pandas as pd


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="the study's folder")
    parser.add_argument("experiment", help="a module of fraglab.experiments")


def main(args: argparse.Namespace) -> int:
    conditions = experiment(args.experiment).conditions(load_settings(args.folder))
    write_tables(args.folder, args.experiment, conditions, RunStore(args.folder))
    return 0


def products(module: str) -> list[str]:
    """The files, relative to a study's folder, that `write_tables` makes."""
    tables = [f"tables/{name}.csv" for name in tidy.table_names(module)]
    return tables + ([f"controllers/{module}.npz"] if module in EXPERIMENTS else [])


def write_tables(
    folder: Path, module: str, conditions: Iterable[Condition], store: RunStore
) -> None:
    """Write all of an experiment's `products`, or none if a run file is damaged."""
    with ExitStack() as stack:
        tables = {}
        for path in (folder / product for product in products(module)):
            if path.suffix == ".csv":
                tables[path.stem] = stack.enter_context(whole_file(path))
                tables[path.stem].write(",".join(TABLES[path.stem].names).encode() + b"\n")
            else:
                add_controller = stack.enter_context(archive_writer(path, compress=True))
        for condition in conditions:
            for name, piece in tidy.tabulate(condition, store.runs(condition)):
                if isinstance(piece, np.ndarray):
                    add_controller(name, piece)
                else:
                    tables[name].write(csv_rows(piece, TABLES[name].names).encode())


def csv_rows(rows: pd.DataFrame, columns: list[str]) -> str:
    """Rows as a table stores them. Seven digits are what the simulator's float32 holds."""
    if rows.empty:
        return ""
    return rows[columns].to_csv(header=False, index=False, float_format="%.7g", lineterminator="\n")
