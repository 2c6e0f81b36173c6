"""The file that holds a hash of each run of a finished study."""

from pathlib import Path
from typing import NamedTuple

from fraglab.support.files import read_record

DIGESTS = "run_digests.json"


class Digests(NamedTuple):
    """A condition in words, and a hash of every value of each of its runs."""

    label: str
    runs: list[str]


def read_digests(folder: Path) -> dict[str, Digests]:
    """The digests of a finished study's runs, by the identity of their condition."""
    stored = read_record(folder / DIGESTS)
    return {name: Digests(words, runs.split()) for name, (words, runs) in stored.items()}
