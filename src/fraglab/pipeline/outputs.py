"""Whether a study's outputs are still the files that its builds made.

A build ends by recording the checksum of each output. The next one makes an output again unless it
has that checksum, and first moves a changed file aside, since it may hold someone's work.
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path

from fraglab.support.files import checksum, read_json, write_json

_RECORD = Path(".plan", "outputs.json")


class Outputs:
    """The outputs that the last build planned, by their names in the study's folder.

    Attributes:
        edited: Those that were changed after a build made them.
        untrusted: Those, and the ones that a killed build left without a checksum.
    """

    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self._folder = folder
        recorded = _recorded(folder)
        now = _checksums(folder, names)
        self.untrusted = {name for name in now if now[name] != recorded.get(name)}
        # Without a checksum, only a notebook is likely to have been worked in.
        self.edited = {
            name for name in self.untrusted if name in recorded or name.endswith(".ipynb")
        }

    def set_edited_aside(self) -> None:
        """Give each edited file another name, and say so."""
        for path in (self._folder / name for name in sorted(self.edited)):
            names = (path.with_stem(f"{path.stem}-edited-{number}") for number in count(1))
            kept = path.rename(next(name for name in names if not name.exists()))
            print(
                f"{path} is not the file that was built, so it is built again. "
                f"The changed one is kept as {kept}.",
                file=sys.stderr,
            )

    def record(self, names: Iterable[str]) -> None:
        """Note the checksums of those of these outputs that exist."""
        write_json(self._folder / _RECORD, _checksums(self._folder, names))


def _recorded(folder: Path) -> dict[str, str]:
    """The last build's checksums. A study from version 1.0.0 has them only in its manifest."""
    with suppress(FileNotFoundError, ValueError):
        return dict(read_json(folder / _RECORD))
    with suppress(FileNotFoundError, ValueError, KeyError):
        return dict(read_json(folder / "manifest.json")["checksums"])
    return {}


def _checksums(folder: Path, names: Iterable[str]) -> dict[str, str]:
    return {name: checksum(folder / name) for name in names if (folder / name).is_file()}
