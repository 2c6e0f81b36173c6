"""Typeset `supplement.pdf`: a study's report."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Any

import pandas as pd

from fraglab.plotting.numbers import with_interval
from fraglab.report.catalogue import Exhibit, exhibits
from fraglab.report.study_kind import changed_settings
from fraglab.report.typeset import compile_pdf, records
from fraglab.settings.reference import spelt
from fraglab.stats.verdicts import Verdict
from fraglab.study import registry
from fraglab.study.results import Results

_INTERVAL = ["estimate", "ci_low", "ci_high"]


def write_supplement(folder: Path, scope: str = "main") -> None:
    """Write `supplement.pdf`. The `scope` is `extended` if that study was built too."""
    results = Results(folder)
    study = results.settings
    shown, listed = exhibits(study), ["sweep_variance", "sweep_summary"] * bool(study.sweep)
    if scope == "extended":
        shown += [each for name in registry.groups("extended") for each in exhibits(study, name)]
        listed += registry.table_names(None, registry.folders(study, "extended"))
    files = [folder / "figures" / each.files[1] for each in shown]
    pdf = compile_pdf("report.typ", report_data(results, shown, listed), study, files)
    (folder / "supplement.pdf").write_bytes(pdf)


def report_data(results: Results, shown: list[Exhibit], listed: Iterable[str]) -> dict[str, Any]:
    """What `paper/report.typ` reads: the `shown` exhibits and the `listed` tables among it."""
    claims, settings = results.table("claims"), results.settings.model_dump(mode="json")
    return {
        "changed": [
            [key, spelt(_without_folders(reduce(dict.get, key.split("."), settings))), planned]
            for key, planned in changed_settings(results.settings).items()
        ],
        "claims": records(claims[claims["verdict"] != Verdict.NOT_RUN]),
        "exhibits": [each.for_typst() for each in shown],
        "tables": {name: _printed(results.table(name)) for name in listed},
    }


def _without_folders(value: Any) -> Any:
    """A value with each path cut to its file's name, since a folder may name its owner."""
    if isinstance(value, dict):
        return {_without_folders(key): _without_folders(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_without_folders(inner) for inner in value]
    return Path(value).name if isinstance(value, str) and Path(value).is_absolute() else value


def _printed(table: pd.DataFrame) -> list[list[str]]:
    """Any table as a header and rows of text, with each estimate and its interval in one cell."""
    if set(_INTERVAL) <= set(table):
        estimates = [with_interval(*row) for row in table[_INTERVAL].to_numpy(float)]
        table = table.assign(estimate=estimates).drop(columns=_INTERVAL[1:])
    table = table.dropna(axis="columns", how="all")
    return [list(table), *([_cell(value) for value in row] for row in table.itertuples(False))]


def _cell(value: Any) -> str:
    if pd.isna(value):
        return ""
    return f"{value:.5g}" if isinstance(value, float) else spelt(_without_folders(value))
