"""Turn run files into the tables and stored controllers of one listing.

Rows are written as they come, so memory does not grow with the number of runs.
"""

from contextlib import ExitStack
from pathlib import Path

import numpy as np

from fraglab.pipeline.row_sources import Entry
from fraglab.results.archive import archive_writer
from fraglab.results.tables import csv_header, csv_rows
from fraglab.runs.store import RunStore
from fraglab.settings import load_settings
from fraglab.study.experiment import STAGES
from fraglab.study.listings import Listing, listings
from fraglab.support.files import whole_file, write_json


def tabulate(folder: Path, name: str) -> None:
    """Write the files of the listing with this name."""
    study = load_settings(folder)
    by_stage = (listings(study, stage) for stage in STAGES)
    write_listing(folder, next(each[name] for each in by_stage if name in each), RunStore(folder))


def write_listing(folder: Path, listing: Listing, store: RunStore) -> None:
    """Write all the files of a listing, or none if a run file is damaged."""
    columns = {name: table.names for name, table in listing.tables.items()}
    with ExitStack() as stack:
        files = {
            name: stack.enter_context(whole_file(folder / "tables" / f"{name}.csv"))
            for name in columns
        }
        for name, file in files.items():
            file.write(csv_header(columns[name]).encode())
        if listing.controllers:
            add = stack.enter_context(archive_writer(folder / listing.controllers, compress=True))
        entries = [Entry(source.condition) for source in listing.sources]
        for source, entry in zip(listing.sources, entries, strict=True):
            runs = map(store.runs, (source.condition, *source.beside))
            for name, piece in source.rows(source.condition, *runs):
                if isinstance(piece, np.ndarray):
                    add(name, piece)
                else:
                    rows = piece.reindex(columns=columns[name]) if listing.mixed else piece
                    files[name].write(text := csv_rows(rows, columns[name]).encode())
                    entry.add(name, text)
        write_json(folder / listing.record, {"sources": [entry.plain() for entry in entries]})
