"""Read a study from a file and overrides, and derive one study from another."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import Any

from fraglab.maps import SHIPPED_MAPS, Map, load_map, locate_map
from fraglab.maps.loading import unjudged_map
from fraglab.results import migrate
from fraglab.settings.keys import leaves, merged, nested, place_of
from fraglab.settings.reference import spelt
from fraglab.settings.sections import MAX_SKILL
from fraglab.settings.study import Study
from fraglab.settings.sweep import axis_value, check_readings, check_sweep
from fraglab.settings.worlds import PAPERS
from fraglab.support.errors import InputError
from fraglab.support.files import read_record
from fraglab.support.paths import user_path
from fraglab.yaml_input.document import Document, Location, read_document
from fraglab.yaml_input.validation import suggestion, validate

SETTINGS_FILE = "settings.json"


@dataclass(frozen=True)
class _Layered(Document):
    """A file with overrides. An error message names whichever of the two gave the value."""

    folder: Path = Path()
    overrides: Mapping[str, Any] = field(default_factory=dict)
    within: Location = ()  # where in the file `data` was given, if it is a variation
    axes: Mapping[Location, Location] = field(default_factory=dict)  # the same for a sweep's cell

    def as_written(self, location: Location) -> Location:
        """Where the file or the overrides give the value that `data` has at `location`."""
        for place, written in self.axes.items():
            # A fault of a whole section is one of how its values go together.
            if location and (place[: len(location)] == location or location[: len(place)] == place):
                return written
        return (*self.within, *location)

    def is_overridden(self, location: Location) -> bool:
        value: Any = self.overrides
        for key in self.as_written(location):
            if not isinstance(value, Mapping):
                return True
            if key not in value:
                return False
            value = value[key]
        return bool(location)

    def describe(self, location: Location, problem: str) -> str:
        problem = migrate.REMOVED_SETTINGS.get(location, problem)
        if self.is_overridden(location):
            return Document("--config", {}).describe(self.as_written(location), problem)
        return super().describe(self.as_written(location), problem)


def load_study(path: str | Path | None = None, overrides: Mapping[str, Any] | None = None) -> Study:
    """Read and check a study and its maps, or raise `InputError`.

    Keys left out keep the full study's values, except in the settings that a build stored. Map
    files become absolute paths: those in the file are relative to it, and those in `overrides` to
    the working directory.
    """
    changes = nested(overrides or {})
    if path is None:
        document = _Layered("the default study", changes, overrides=changes)
    else:
        path = user_path(path)
        file = _undotted(_migrated(read_document(path)))
        data = merged({"name": path.stem} | file.data, changes)
        document = _Layered(file.source, data, file.lines, path.parent, changes)
    maps: dict[str, Map] = {}
    study = _with_variations(_given(document, maps), document, maps)
    study = _with_axes(study, document, maps)
    _judge_geometry(maps)
    return study


def load_settings(folder: str | Path) -> Study:
    """Read the resolved settings in a study's folder. Its map files are not opened."""
    path = Path(folder) / SETTINGS_FILE
    stored = _migrated(Document(str(path), read_record(path)))

    def absolute(reference: str) -> str:
        return reference if reference in SHIPPED_MAPS else str(Path(folder, reference).absolute())

    return Study.model_validate(
        with_maps(validate(Study, stored).model_dump(mode="json"), absolute)
    )


def with_maps(settings: Any, change: Callable[[str], str], key: str = "") -> Any:
    """Plain settings with each reference to a map changed, also inside the variations."""
    if isinstance(settings, Mapping):
        return {name: with_maps(value, change, name) for name, value in settings.items()}
    if isinstance(settings, list):
        return [with_maps(value, change, key) for value in settings]
    names_a_map = isinstance(settings, str) and key.rpartition(".")[2] in ("map", "maps")
    return change(settings) if names_a_map else settings


def vary(study: Study, changes: Mapping[str, Any], source: str = "changed settings") -> Study:
    """Return `study` with some settings replaced. `source` names them in an `InputError`."""
    maps: dict[str, Map] = {}
    varied = _resolved(_Layered(source, merged(study.model_dump(), nested(changes))), maps)
    _judge_geometry(maps)
    return varied


def map_references(study: Study) -> Iterator[tuple[Location, str]]:
    """List every place where a study names a map."""
    for key, section in study:
        if hasattr(section, "map"):
            yield (key, "map"), section.map
        for index, reference in enumerate(getattr(section, "maps", ())):
            yield (key, "maps", index), reference


def _migrated(file: Document) -> Document:
    return replace(file, data=migrate.settings(file.data, file.source))


def _judge_geometry(references: Iterable[str]) -> None:
    """Check the maps' geometry. It takes seconds on a large map, so all other checks go first."""
    for reference in references:
        load_map(reference)


def _given(document: _Layered, maps: dict[str, Map]) -> Study:
    """Resolve a study that a user spelt out: the file's own, a variation's or a cell's."""
    study = _resolved(document, maps)
    skill, offset = study.sarsa.opponent_skill, study.sarsa.skill_offset
    if skill != "calibrated" and not 0 <= skill + offset <= MAX_SKILL:
        problem = (
            f"`opponent_skill` {skill} with `skill_offset` {offset} is level {skill + offset}, "
            f"and the levels are 0 to {MAX_SKILL}; change one of them"
        )
        raise document.error(("sarsa",), problem)
    return study


def _resolved(document: _Layered, maps: dict[str, Map]) -> Study:
    """Validate a study, make its maps' paths absolute, and add those maps to `maps` by path."""
    study = validate(Study, document)
    data = study.model_dump(mode="json")
    by_name: dict[str, Map] = {}
    listed = set()
    for location, reference in map_references(study):
        folder = Path() if document.is_overridden(location) else document.folder
        try:
            found = locate_map(reference, folder)
        except InputError as error:
            raise document.error(location, str(error)) from None
        if found not in maps:
            maps[found] = unjudged_map(found)
        map_ = maps[found]
        # Tables, seeds and claims know a map only by its name.
        namesake = load_map(map_.name) if map_.name.lower() in SHIPPED_MAPS else map_
        if by_name.setdefault(map_.name.lower(), namesake) != map_:
            problem = f"another map is already named `{map_.name}`; change `name` in {found}"
            raise document.error(location, problem)
        if (location[0], map_.name) in listed:
            raise document.error(location, f"the map `{map_.name}` is listed twice; keep one")
        listed.add((location[0], map_.name))
        parent: Any = data
        for key in location[:-1]:
            parent = parent[key]
        parent[location[-1]] = found
    known = dict.fromkeys([*(map_.name for map_ in by_name.values()), *SHIPPED_MAPS])
    for name in study.game.unreachable_nodes:
        if name not in known:
            problem = f"no map has this name; {suggestion(name, known)}"
            raise document.error(("game", "unreachable_nodes", name), problem)
    return Study.model_validate(data)


def _with_variations(study: Study, document: _Layered, maps: dict[str, Map]) -> Study:
    """Check the user's own variations as studies, and keep their values as understood."""
    data = study.model_dump(mode="json")
    base: dict[str, Any] = data | {"extended": data["extended"] | {"variations": {}}, "sweep": {}}
    for name, given in study.extended.variations.items():
        changes = nested(given)
        within = ("extended", "variations", name)
        varied = _given(replace(document, data=merged(base, changes), within=within), maps)
        data["extended"]["variations"][name] = _picked(varied.model_dump(mode="json"), changes)
    return Study.model_validate(data)


def _with_axes(study: Study, document: _Layered, maps: dict[str, Map]) -> Study:
    """Check the sweep and the user's own readings, and keep their values as understood."""
    data = study.model_dump(mode="json")
    check_sweep(study.sweep, document)
    base = replace(document, data=data | {"sweep": {}, "extended": {}})
    data["sweep"] = _understood(study.sweep, ("sweep",), base, maps)
    for paper in PAPERS:
        worlds, where = getattr(study.extended, paper), ("extended", paper, "readings")
        check_readings(worlds, document, where)
        for axis, values in worlds.readings.items():
            data["extended"][paper]["readings"] |= _understood({axis: values}, where, base, maps)
    return Study.model_validate(data)


def _understood(
    axes: Mapping[str, Sequence[Any]], where: Location, base: _Layered, maps: dict[str, Map]
) -> dict[str, list[Any]]:
    """Check every combination of the axes' values as a study, and return them as understood."""
    understood: dict[str, dict[int, Any]] = {axis: {} for axis in axes}
    for cell in product(*(enumerate(values) for values in axes.values())) if axes else ():
        given = dict(zip(axes, cell, strict=True))
        changes = nested({axis: value for axis, (_, value) in given.items()})
        blamed: dict[Location, Location] = {
            place_of(axis): (*where, axis, index) for axis, (index, _) in given.items()
        }
        varied = _given(replace(base, data=merged(base.data, changes), axes=blamed), maps)
        for axis, (index, _) in given.items():
            understood[axis][index] = axis_value(varied, axis)
    lists = {axis: list(values.values()) for axis, values in understood.items()}
    for axis, listed in lists.items():
        if twice := [index for index, value in enumerate(listed) if value in listed[:index]]:
            raise base.error((*where, axis, twice[0]), "this value is listed twice; keep one")
        # A table tells the values of an axis apart by their maps' names.
        names = with_maps(listed, lambda found: maps[found].name, axis)
        if twice := [index for index, name in enumerate(names) if name in names[:index]]:
            problem = f"another map here is also named `{spelt(names[twice[0]])}`; rename one"
            raise base.error((*where, axis, twice[0]), problem)
    return lists


def _undotted(file: Document) -> Document:
    """Give a file's dotted keys their sections, and refuse a setting that it gives twice."""
    lines = dict(file.lines)
    first: dict[Location, int] = {}
    for written, place, _ in leaves(file.data):
        line = file.lines.get(written, 0)
        if place in first:
            raise file.error(written, f"also given on line {first[place]}; keep one")
        lines[place] = first[place] = line
    return Document(file.source, nested(file.data), lines)


def _picked(values: Any, pattern: Any) -> Any:
    """The part of `values` that has the keys of `pattern`."""
    if not isinstance(values, Mapping):
        return values
    return {key: _picked(values[key], pattern[key]) for key in values if key in (pattern or {})}
