"""Keep what a study's folder held before it is built with other settings or by another version."""

import shlex
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from fraglab import __version__
from fraglab.pipeline.locks import PLAN_FOLDER
from fraglab.pipeline.manifest import MANIFEST
from fraglab.pipeline.outputs import Outputs
from fraglab.settings import SETTINGS_FILE, Study
from fraglab.settings.storing import store_settings
from fraglab.support.errors import InputError
from fraglab.support.files import checksum, read_record
from fraglab.support.paths import PACKAGE, project_root


def keep_other_version(folder: Path) -> None:
    """Copy a study that another version built, since this one may not give its results again."""
    with suppress(InputError):
        version = Path(str(read_record(folder / MANIFEST).get("version"))).name
        if version == __version__:
            return
        names = (f"{folder.name}-{version}" + f"-{number}" * (number > 1) for number in count(1))
        copy = next(path for path in map(folder.with_name, names) if not path.exists())
        shutil.copytree(folder, copy, ignore=shutil.ignore_patterns("runs", "logs", PLAN_FOLDER))
        (folder / SETTINGS_FILE).unlink(missing_ok=True)
        print(f"The study that version {version} built is kept in {copy}/.", file=sys.stderr)


@contextmanager
def replacing_settings(folder: Path, study: Study) -> Iterator[None]:
    """Store the study's settings and maps as the block ends, and keep any earlier settings.

    The maps are read first, since they can be copies in the folder that the block sets aside.
    """
    with tempfile.TemporaryDirectory(dir=folder / PLAN_FOLDER) as scratch:
        new, stored = Path(scratch), folder / SETTINGS_FILE
        store_settings(new, study)
        yield
        if stored.exists() and checksum(stored) != checksum(new / SETTINGS_FILE):
            _keep_settings(stored)
        names = [path.relative_to(new).as_posix() for path in new.rglob("*") if path.is_file()]
        for name in names:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).replace(folder / name)
        Outputs(folder).record(names)


def _keep_settings(stored: Path) -> None:
    """Their maps and runs lie under names that hold a hash, so no build replaces those."""
    kept = stored.replace(stored.with_stem(f"{stored.stem}-{checksum(stored)[:8]}"))
    command = "fraglab reproduce" if project_root().is_relative_to(PACKAGE) else "./run snakemake"
    print(
        f"{stored.parent}/ held a study with other settings. Its settings, maps and runs are kept, "
        f"and this brings back its results:\n  {command} --configfile {shlex.quote(str(kept))}",
        file=sys.stderr,
    )
