"""Typeset a study's supplement from its tables and figures."""

import argparse
from dataclasses import asdict
from pathlib import Path
from typing import Any

from fraglab.analysis import plan
from fraglab.analysis.names import MINIMUM_RUNS, OUTPUTS
from fraglab.report.catalogue import exhibits, map_title
from fraglab.report.standing import changed_settings
from fraglab.report.typeset import compile_pdf, records
from fraglab.results import load_table
from fraglab.settings import load_settings
from fraglab.settings.loading import map_references
from fraglab.settings.reference import describe

PLAN = ("design", "readings", "claims", "inconsistencies", "deviations")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a study's folder")


def main(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    compile_pdf("supplement.typ", contents(folder), folder, folder / "supplement.pdf")
    return 0


def contents(folder: Path) -> dict[str, Any]:
    """Everything that the supplement's text reads."""
    study = load_settings(folder)
    tables = {name: load_table(name, folder) for name in OUTPUTS}
    maps = {name: name for name in tables["claims"]["map"].dropna()}
    maps |= {reference: study.map(reference).name for _, reference in map_references(study)}
    return {
        **{name: records(table) for name, table in tables.items()},
        "plan": {name: plan.section(name) for name in PLAN},
        "minimum_runs": MINIMUM_RUNS,
        "simplifications": plan.simplifications(),
        "settings": [asdict(setting) for setting in describe(study)],
        "changed": changed_settings(study),
        "map_titles": {reference: map_title(name) for reference, name in maps.items()},
        "exhibits": [
            {
                field: getattr(exhibit, field)
                for field in ("name", "kind", "title", "caption", "label", "files")
            }
            for exhibit in exhibits(study)
        ],
    }
