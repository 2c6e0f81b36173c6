"""Stamps: how a rule depends on content, such as settings, code or a list of run files.

Snakemake compares times, and forgets parameters once `.snakemake/` is deleted. A stamp is a file
in `FOLDER/.plan/` named after a hash of the content. One that the last build did not adopt is
written afresh, so it is newer than every output made from other content. Reading the Snakefile
changes nothing else, which keeps a dry run harmless.

A build adopts its stamps when it starts and then deletes every output that they make stale,
whether or not its targets will make that output again. So a folder never mixes two studies.
"""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from fraglab.support.files import fingerprint, read_json, write_json

PLAN_FOLDER = ".plan"

# A rule's input files and its output files.
Edge = tuple[Sequence[str], Sequence[str]]


class Stamps:
    """The stamps of one reading of the Snakefile. Jobs on a cluster only name them."""

    def __init__(self, folder: Path, *, write: bool) -> None:
        self._folder = folder
        self._write = write
        self._record = folder / PLAN_FOLDER / "adopted.json"
        self._adopted = self._read_record()["stamps"]
        self._current: set[Path] = set()
        self._fresh: set[Path] = set()

    def planned(self) -> list[str]:
        """The outputs of the last build that started, by their names in the study's folder."""
        return self._read_record()["outputs"]

    def stamp(self, name: str, content: Any, *, renew: bool = False) -> str:
        """Return the path to list among the inputs of a rule that depends on `content`.

        With `renew`, those rules run again even if the content is the same.
        """
        path = self._folder / PLAN_FOLDER / f"{name}.{fingerprint(content)}.stamp"
        known = path.name in self._adopted and path.exists() and not renew
        if self._write and not known and path not in self._current:
            # Snakemake ignores a newer input whose checksum is unchanged, so the time is written
            # into the file.
            write_json(path, {"written": time.time_ns(), "content": content})
            self._fresh.add(path)
        self._current.add(path)
        return str(path)

    def adopt(self, rules: Iterable[Edge]) -> None:
        """Delete the outputs that are stale or no longer planned, and the stamps of other plans."""
        edges = [(set(map(Path, inputs)), set(map(Path, outputs))) for inputs, outputs in rules]
        planned = {output for _, outputs in edges for output in outputs}
        dropped = {self._folder / name for name in self._read_record()["outputs"]} - planned
        for path in dropped | _downstream(self._fresh, edges):
            if self._folder.resolve() in path.resolve().parents:
                path.unlink(missing_ok=True)
        for path in set(self._record.parent.glob("*.stamp")) - self._current:
            path.unlink()
        write_json(
            self._record,
            {
                "stamps": sorted(path.name for path in self._current),
                "outputs": sorted(path.relative_to(self._folder).as_posix() for path in planned),
            },
        )

    def _read_record(self) -> dict[str, list[str]]:
        try:
            return read_json(self._record)
        except (FileNotFoundError, ValueError):
            return {"stamps": [], "outputs": []}


def _downstream(changed: set[Path], edges: Sequence[tuple[set[Path], set[Path]]]) -> set[Path]:
    """Every output that is made, in any number of steps, from one of the changed files."""
    reached: set[Path] = set()
    while changed:
        made = {path for inputs, outputs in edges if inputs & changed for path in outputs}
        changed = made - reached
        reached |= made
    return reached
