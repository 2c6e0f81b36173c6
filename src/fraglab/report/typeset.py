"""Compile a Typst source of `paper/` with a study's data.

The data reach Typst as JSON, whose strings are never read as markup. So nothing that a user
names can act there.
"""

import json
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from math import nan
from pathlib import Path
from typing import Any

import pandas as pd
import typst

from fraglab import __version__
from fraglab.plotting.numbers import decimals, number, with_interval
from fraglab.report.standing import standing
from fraglab.settings import load_settings
from fraglab.support.compiled import files_in, is_leftover
from fraglab.support.paths import project_root

_IN_ITS_UNIT = ("estimate", "ci_low", "ci_high", "first", "second", "evolved", "best_evolved")


def records(table: pd.DataFrame) -> list[dict[str, Any]]:
    """A table's rows for Typst, where an empty cell is `none`.

    A row with an estimate also gets `text`: each of its `_IN_ITS_UNIT` columns, rounded alike,
    and `full`, the estimate with its interval.
    """
    rows = []
    for cells in table.to_dict("records"):
        row = {str(name): None if pd.isna(cell) else cell for name, cell in cells.items()}
        if "estimate" in row:
            interval = [cells.get(name, nan) for name in ("estimate", "ci_low", "ci_high")]
            estimate, low, high = interval
            threshold = cells.get("threshold", nan)
            places = decimals(estimate, low, high, threshold)
            full = with_interval(estimate, low, high, threshold).replace(" ", "\N{NO-BREAK SPACE}")
            if not high > low:  # a difference of exactly 0 says nothing of its two sides' digits
                sides = (cells.get(name, nan) for name in _IN_ITS_UNIT[3:])
                places = max(places, *(decimals(side, nan, nan) for side in sides))
            texts = {name: number(cells.get(name, nan), places) for name in _IN_ITS_UNIT}
            row["text"] = {"full": full, **texts}
        rows.append(row)
    return rows


def compile_pdf(
    source_name: str,
    data: Mapping[str, Any],
    folder: Path,
    output: Path,
    quoted: Iterable[Path] = (),
) -> None:
    """Typeset `paper/SOURCE_NAME` for the study in `folder`. The same input gives the same bytes.

    The source finds `data` in `template.typ`, with `version`, `standing` and `study` (the
    settings) added, and the study's vector figures and formatted tables under `figures/`.
    The `quoted` figures of another study are there too.
    """
    study = load_settings(folder)
    common = {
        "version": __version__,
        "standing": standing(study),
        "study": study.model_dump(mode="json"),
    }
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copytree(
            project_root() / "paper",
            root,
            dirs_exist_ok=True,
            ignore=lambda _, names: filter(is_leftover, names),
            copy_function=shutil.copyfile,
        )
        (root / "figures").mkdir()
        for path in [*files_in(folder / "figures", ".svg", ".csv"), *quoted]:
            shutil.copyfile(path, root / "figures" / path.name)
        (root / "data.json").write_text(json.dumps({**common, **data}, allow_nan=False))
        pdf = typst.compile(
            str(root / source_name), root=str(root), ignore_system_fonts=True, timestamp=0
        )
    output.write_bytes(pdf)
