"""The data of a finished study, from which `redraw` makes the documents again."""

import shutil
from pathlib import Path

from fraglab.pipeline.manifest import altered_files, data_checksums, read_manifest
from fraglab.pipeline.outputs import is_inside
from fraglab.support.errors import InputError


class Data:
    """What simulation gave: the settings, run tables, controllers and digests in a folder."""

    def __init__(self, folder: Path) -> None:
        manifest = read_manifest(folder)
        self.folder = folder
        self.extended: bool = manifest["extended"]
        listed = data_checksums(manifest)
        self.checksums = {name: sha for name, sha in listed.items() if is_inside(name)}

    def require_unaltered(self) -> None:
        if altered := altered_files(self.folder, self.checksums):
            raise InputError(f"{self.folder / altered[0]} is missing or was altered; restore it")


def copy_data(folder: Path, source: str) -> None:
    """Copy the data of the study in `source`."""
    for name in Data(Path(source)).checksums:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(Path(source, name), folder / name)
