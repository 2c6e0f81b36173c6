"""Check that the published conclusions follow from the simulation.

This checks the files against the manifest. It simulates one run of each experiment again, with the
runs that it builds on, and compares every value and its rows in the tables. Then it works out every
verdict and answer again from those tables. It exits with 1 on any difference.
Runs of an earlier version that the corrected simulator cannot repeat are named, and left out.
"""

import argparse
from pathlib import Path

from fraglab.pipeline.verification import verify
from fraglab.support.errors import InputError
from fraglab.support.paths import published_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", type=Path, nargs="?", help="a finished study (default: the published one)"
    )
    parser.add_argument("--runs", type=int, default=1, help="runs of each experiment (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="draws another sample (default: 0)")
    parser.add_argument(
        "--extended", action="store_true", help="sample the extended study instead; this is slower"
    )


def main(args: argparse.Namespace) -> int:
    if args.runs < 1:
        raise InputError(f"--runs must be at least 1, not {args.runs}")
    folder = args.folder or published_folder()
    reference = "" if args.folder else "the published ones"
    well = verify(
        folder, runs=args.runs, seed=args.seed, extended=args.extended, reference=reference
    )
    return 0 if well else 1
