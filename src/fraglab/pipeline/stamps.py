"""Stamps: how a rule depends on content, such as settings or code.

Snakemake compares times, and forgets a rule's parameters once `.snakemake/` is deleted. A stamp is
an empty file, `FOLDER/.plan/NAME.HASH.stamp`, that the rule `stamp` makes. Other content has
another hash, so its stamp is missing, and all that depends on it is stale. There are two stamps:
`data` for the run tables and controllers, and `documents` for all that is made from them.
"""

import time
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from fraglab.pipeline.locks import PLAN_FOLDER, SCRATCH
from fraglab.pipeline.manifest import is_data, is_settings
from fraglab.pipeline.outputs import Outputs
from fraglab.settings import SETTINGS_FILE
from fraglab.support import sources
from fraglab.support.files import fingerprint

_EXTENDED = "documents.extended"


def was_extended(folder: Path) -> bool:
    """Whether the folder's last build covered the extended study."""
    return any((folder / PLAN_FOLDER).glob(f"{_EXTENDED}.*.stamp"))


class Stamps:
    """The two stamps of one build, and the outputs that they show to be stale.

    Args:
        settings: All that decides the study's data, besides the code.
        planned: The names of the files that the rules can write in the folder.
    """

    def __init__(
        self, folder: Path, settings: Any, planned: Iterable[str], *, extended: bool
    ) -> None:
        self._folder, self._planned = folder, set(planned)
        data = fingerprint([settings, sources.data_sources()])
        documents = fingerprint([data, sources.all_sources(), sources.published_tables()])
        name = _EXTENDED if extended else "documents"
        self.data = f"{folder / PLAN_FOLDER}/data.{data}.stamp"
        self.documents = f"{folder / PLAN_FOLDER}/{name}.{documents}.stamp"

    def is_due(self, stem: str) -> bool:
        """Whether a stamp, and so all that depends on it, is to be made again."""
        return self._data_is_stale if stem == Path(self.data).stem else self._documents_are_stale

    def clock(self) -> str:
        """A file that is newer than any output.

        Snakemake does not miss a file that only leads to existing ones, unless its input is newer.
        It also ignores a newer input whose content is the same, so this file holds the time.
        """
        path = SCRATCH / "clocks" / self._folder.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(str(time.time_ns()))
        return str(path)

    def remove_stale(self, due: Iterable[str]) -> None:
        """Remove the outputs that are `due`, and also stale ones that this build will not make.

        So a folder never mixes two studies, and a job that fails leaves no earlier output behind.
        """
        outputs, kept = Outputs(self._folder), {self.data, self.documents}
        stale = self._edited | self._planned.intersection(due)
        if self._documents_are_stale:
            stale |= {name for name in outputs.recorded if not is_data(name)}
            kept.remove(self.documents)
        if self._data_is_stale:
            # The settings and maps stay, since they can bring an earlier study back.
            stale |= {name for name in outputs.recorded if not self._is_stored_input(name)}
            kept.remove(self.data)
        for path in (self._folder / PLAN_FOLDER).glob("*.stamp"):
            if str(path) not in kept:
                path.unlink()
        outputs.remove(stale)

    @cached_property
    def _outputs_at_planning(self) -> Outputs:
        return Outputs(self._folder)

    @cached_property
    def _edited(self) -> set[str]:
        outputs = self._outputs_at_planning
        return outputs.changed({*outputs.recorded, *self._planned})

    @cached_property
    def _data_is_stale(self) -> bool:
        # No rule makes the settings and maps, so Snakemake would not miss them.
        stored = [SETTINGS_FILE, *filter(is_settings, self._outputs_at_planning.recorded)]
        lost = not all((self._folder / name).exists() for name in stored)
        return lost or not Path(self.data).exists() or any(map(is_data, self._edited))

    @cached_property
    def _documents_are_stale(self) -> bool:
        return self._data_is_stale or not Path(self.documents).exists() or bool(self._edited)

    def _is_stored_input(self, name: str) -> bool:
        copied = name in self._planned
        return is_settings(name) and not copied and (self._folder / name).exists()
