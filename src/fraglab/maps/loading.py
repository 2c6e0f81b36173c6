"""Find and read a map."""

from functools import cache
from pathlib import Path

from fraglab.maps.model import Map
from fraglab.results import migrate
from fraglab.sim.limits import MAX_NODES, MAX_WALLS
from fraglab.support.errors import InputError
from fraglab.support.paths import user_path
from fraglab.yaml_input.document import Document, parse_document, read_bytes
from fraglab.yaml_input.validation import suggestion, validate

SHIPPED_MAPS = ("trainingday", "trite", "bigroom")


def locate_map(reference: str | Path, folder: Path = Path()) -> str:
    """Return a shipped map's name, or the absolute path of a map file relative to `folder`."""
    text = str(reference)
    if isinstance(reference, str) and text.lower() in SHIPPED_MAPS:
        return text.lower()
    try:
        for spelling in (text, text.replace("\\", "/"), f"{text}.yaml", f"{text}.yml"):
            path = folder / user_path(spelling)
            if path.is_file():
                return str(path.resolve())
    except OSError as error:
        raise InputError(f"cannot look for the map {text[:200]!r}: {error}"[:400]) from None
    raise InputError(
        f"there is no map file {(folder / text).absolute()}; give its path, or for a shipped map "
        f"{suggestion(text, SHIPPED_MAPS).replace('did you mean', 'write').rstrip('?')}"
    )


def load_map(reference: str | Path) -> Map:
    """Read a shipped map by name, or a map file. Raises `InputError` on its first fault."""
    found = locate_map(reference)
    if found in SHIPPED_MAPS:
        return _shipped(found)
    map_, document = read_map(Path(found))
    from fraglab.maps.faults import find_faults  # needs NumPy and shapely; shipped maps do not

    if faults := find_faults(map_):
        more = f" (`fraglab check` lists {len(faults) - 1} more)" if faults[1:] else ""
        raise InputError(f"{faults[0].describe(map_, document)}{more}")
    return map_


def unjudged_map(found: str) -> Map:
    """The map that `locate_map` found, within the limits but of any geometry."""
    return _shipped(found) if found in SHIPPED_MAPS else read_map(Path(found))[0]


def read_map(path: Path) -> tuple[Map, Document]:
    """Read a map's keys and hold it to the limits, without judging its geometry."""
    file = parse_document(str(path), map_bytes(path))
    document = Document(file.source, {"name": path.stem} | file.data, file.lines)
    map_ = validate(Map, document)
    if (walls := sum(map(len, map_.polygons))) > MAX_WALLS:
        raise document.error(
            ("obstacles" if len(map_.outline) <= MAX_WALLS else "outline",),
            f"{walls} wall segments in all are more than the limit of {MAX_WALLS}; merge some",
        )
    if len(map_.nodes) > MAX_NODES:
        raise document.error(
            (max("starts", "path_nodes", "items", key=lambda key: len(getattr(map_, key))),),
            f"{len(map_.nodes)} nodes in all are more than the limit of {MAX_NODES}; remove some",
        )
    return map_, document


def map_bytes(path: Path) -> bytes:
    """The content of a map's file."""
    return migrate.map_copy(path, read_bytes(path))


def shipped_file(name: str) -> Path:
    return Path(__file__).with_name(f"{name}.yaml")


@cache
def _shipped(name: str) -> Map:
    # The tests check the shipped maps' geometry, which spares every job from doing so.
    return read_map(shipped_file(name))[0]
