"""Store a study's settings in its folder, with a copy of each map file that they name."""

import hashlib
import json
from pathlib import Path, PurePosixPath
from typing import Any

from fraglab.maps import SHIPPED_MAPS
from fraglab.maps.loading import map_bytes
from fraglab.results.migrate import FORMAT
from fraglab.settings.loading import SETTINGS_FILE, with_maps
from fraglab.settings.study import Study
from fraglab.support.files import whole_file, write_text

MAPS_FOLDER = "maps"


def store_settings(folder: Path, study: Study) -> None:
    """Write `settings.json`. It names the copies of the maps, so that the folder can be moved."""

    def copied(reference: str) -> str:
        if reference in SHIPPED_MAPS:
            return reference
        source = Path(reference)
        content = map_bytes(source)
        # The file keeps its name, which is the map's unless it gives one.
        copy = PurePosixPath(MAPS_FOLDER, hashlib.sha256(content).hexdigest()[:8], source.name)
        with whole_file(folder / copy) as file:
            file.write(content)
        return str(copy)

    settings = {"format": FORMAT} | with_maps(study.model_dump(mode="json"), copied)
    write_text(folder / SETTINGS_FILE, json.dumps(settings, indent=2, ensure_ascii=False) + "\n")


def carried_maps(folder: Path) -> list[Path]:
    """The map files that a study's folder holds and its settings name."""
    references: list[str] = []

    def noted(reference: str) -> Any:
        references.append(reference)

    with_maps(json.loads((folder / SETTINGS_FILE).read_bytes()), noted)
    return [folder / name for name in references if name.startswith(f"{MAPS_FOLDER}/")]
