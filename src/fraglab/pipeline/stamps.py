"""Stamps: how a rule depends on content, such as settings or code.

Snakemake compares times, and forgets a rule's parameters once `.snakemake/` is deleted. A stamp is
an empty file, `FOLDER/.plan/NAME.HASH.SUFFIX.stamp`, that the rule `stamp` makes. Other content has
another hash, so its stamp is missing and all that depends on it is stale. The suffix is new each
time, which lets a stamp be renewed for the same content.
"""

import uuid
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from fraglab.pipeline.locks import PLAN_FOLDER
from fraglab.support.files import fingerprint

# A rule's input files and its output files.
Edge = tuple[Collection[str], Collection[str]]


class Stamps:
    """The stamps of one reading of the Snakefile."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / PLAN_FOLDER
        self._paths: dict[str, Path] = {}

    def made(self, name: str, content: Any) -> Path | None:
        """The stamp that the last build made, if it was for this content."""
        return next(self._folder.glob(f"{name}.{fingerprint(content)}.*.stamp"), None)

    def path(self, name: str, content: Any, *, renew: bool = False) -> str:
        """The input to give a rule that depends on `content`.

        With `renew`, those rules run again even if the content is the same.
        """
        if name not in self._paths:
            new = self._folder / f"{name}.{fingerprint(content)}.{uuid.uuid4().hex[:8]}.stamp"
            self._paths[name] = new if renew else self.made(name, content) or new
        return str(self._paths[name])

    def stale_outputs(self, rules: Collection[Edge]) -> set[str]:
        """Every output that is made, in any number of steps, from a stamp that is missing."""
        stale: set[str] = set()
        changed = {str(path) for path in self._paths.values() if not path.exists()}
        while changed:
            made = (outputs for inputs, outputs in rules if not changed.isdisjoint(inputs))
            changed = set().union(*made) - stale
            stale |= changed
        return stale

    def outdated(self) -> Iterable[Path]:
        """The stamps of other content."""
        found = {path for name in self._paths for path in self._folder.glob(f"{name}.*.stamp")}
        return found - set(self._paths.values())
