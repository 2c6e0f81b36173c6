"""Copy the finished full study to results/published/."""

import filecmp
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from fraglab.pipeline.keeping import join_data, why_outdated
from fraglab.pipeline.manifest import MANIFEST, altered_files, read_manifest
from fraglab.pipeline.redrawing import REDRAWN, copy_data, redraw
from fraglab.pipeline.sources import all_sources
from fraglab.pipeline.tabulate import write_listing
from fraglab.runs.store import RunStore
from fraglab.settings import SETTINGS_FILE, Study, load_settings
from fraglab.study.listings import listings
from fraglab.support.errors import InputError
from fraglab.support.paths import PACKAGE, project_root, published_folder

MAX_BYTES = 60_000_000
_REBUILD = "`./run snakemake all publish`"


def publish_study(folder: Path) -> None:
    """Publish the study in a folder."""
    if project_root().is_relative_to(PACKAGE):
        raise InputError("publish works in a checkout only; an installed package is not changed")
    if (folder / SETTINGS_FILE).exists():
        require_full(load_settings(folder))
    manifest = publish(_with_published_extended(folder), published_folder())
    extended = "with" if manifest["extended"] else "without"
    print(f"Published {folder}, {extended} the extended study, to {published_folder()}")


def require_full(study: Study) -> None:
    changed = list(_differences(study.model_dump(), Study().model_dump()))
    if changed:
        raise InputError(
            f"only the full study is published, and `{study.name}` differs from it in "
            + ", ".join(changed[:5] + ["more"] * (len(changed) > 5))
        )


def _with_published_extended(folder: Path) -> Path:
    """The folder to publish: this one, or its data redrawn with the published extended study's."""
    published = published_folder()
    has_extended = (published / MANIFEST).exists() and read_manifest(published)["extended"]
    if not has_extended or _publishable(folder)["extended"]:
        return folder
    if reason := why_outdated(published, folder):
        print(f"The published extended study is left out, since {reason}.")
        return folder
    with tempfile.TemporaryDirectory() as joined:
        join_data(published, folder, Path(joined))
        redraw(Path(joined))
    return REDRAWN


def _publishable(folder: Path) -> dict[str, Any]:
    """The manifest of a study that is finished, up to date and unaltered."""
    if not (folder / MANIFEST).exists():
        raise InputError(f"{folder} is unfinished or out of date; run {_REBUILD}")
    manifest = read_manifest(folder)
    if manifest["source_hash"] != all_sources():
        raise InputError(f"the sources have changed since {folder} was built; run {_REBUILD}")
    altered = altered_files(folder, manifest["checksums"]) or _not_from_the_runs(folder)
    if altered:
        raise InputError(
            f"{folder / altered[0]} is missing or was altered; delete it and run {_REBUILD}"
        )
    return manifest


def publish(folder: Path, destination: Path) -> dict[str, Any]:
    """Replace `destination` with a finished, unaltered study, and return its manifest."""
    manifest = _publishable(folder)
    names = [*manifest["checksums"], MANIFEST]
    size = sum((folder / name).stat().st_size for name in names)
    if size > MAX_BYTES:
        raise InputError(
            f"{folder} would publish {size / 1e6:.1f} MB, above the limit of {MAX_BYTES / 1e6:.0f}"
        )
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Copying first means that a full disk leaves the earlier results as they were.
    with tempfile.TemporaryDirectory(prefix=".publishing-", dir=destination.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name in names:
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / name, new / name)
        if destination.exists():
            destination.rename(old)
        new.rename(destination)
    return manifest


def _not_from_the_runs(folder: Path) -> list[str]:
    """Make the tables and verdicts again from the run files, and name those that differ.

    The manifest misses a table that was edited before the last build, which then took it as given.
    """
    from fraglab.pipeline.analyse import analyse

    with tempfile.TemporaryDirectory() as scratch:
        again = Path(scratch)
        copy_data(again, str(folder))
        # Redrawn documents have no run files. Their data are held to the published checksums.
        if folder != REDRAWN:
            for listing in listings(load_settings(folder), "main").values():
                write_listing(again, listing, RunStore(folder))
        analyse(again)
        names = sorted(path.relative_to(again).as_posix() for path in again.glob("*/*.*"))
        _, different, unreadable = filecmp.cmpfiles(again, folder, names, shallow=False)
    return different + unreadable


def _differences(ours: Mapping[str, Any], wanted: Mapping[str, Any]) -> Iterator[str]:
    """The dotted keys of the settings that differ."""
    for name, value in ours.items():
        if isinstance(value, Mapping) and value.keys() == wanted[name].keys():
            yield from (f"{name}.{inner}" for inner in _differences(value, wanted[name]))
        elif value != wanted[name]:
            yield name
