"""Judge a study's claims from its run tables, and write the analysis's own tables beside them."""

import argparse
from pathlib import Path

from fraglab.analysis.checks import learning_checks
from fraglab.analysis.claims import judge
from fraglab.analysis.controls import controls
from fraglab.analysis.descriptions import descriptions
from fraglab.analysis.grid import sarsa_analysis, sarsa_cells
from fraglab.analysis.names import INPUTS, OUTPUTS
from fraglab.analysis.validation import validation
from fraglab.results import load_table
from fraglab.settings import load_settings

ANALYSES = (judge, learning_checks, descriptions, sarsa_cells, sarsa_analysis, controls, validation)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="a study's folder")


def main(args: argparse.Namespace) -> int:
    folder: Path = args.folder
    seed = load_settings(folder).seed
    present = [name for name in INPUTS if (folder / "tables" / f"{name}.csv").exists()]
    tables = {name: load_table(name, study=folder) for name in present}
    for name, analyse in zip(OUTPUTS, ANALYSES, strict=True):
        analyse(tables, seed).to_csv(
            folder / "tables" / f"{name}.csv",
            index=False,
            float_format="%.10g",
            lineterminator="\n",
        )
    return 0
