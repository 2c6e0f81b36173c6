"""Read a study from a file and overrides, and derive one study from another."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from fraglab.maps import SHIPPED_MAPS, Map, load_map, locate_map
from fraglab.maps.loading import unjudged_map
from fraglab.settings.first_plan import FIRST_PLAN
from fraglab.settings.study import EXPERIMENTS, Study
from fraglab.support.errors import InputError
from fraglab.yaml_input.document import Document, Location, read_document
from fraglab.yaml_input.validation import suggestion, validate

SETTINGS_FILE = "settings.json"

# A JSON file with all of these is one that a build stored, whatever it has been renamed to.
_STORED_SECTIONS = {"name", "seed", "game", "evolution", "skill_ladder", "extended", *EXPERIMENTS}


@dataclass(frozen=True)
class _Layered(Document):
    """A file under overrides. A fault is blamed on the one that gave the value."""

    folder: Path = Path()
    overrides: Mapping[str, Any] = field(default_factory=dict)
    within: Location = ()  # where in the file `data` was given, if it is a variation

    def is_overridden(self, location: Location) -> bool:
        value: Any = self.overrides
        for key in (*self.within, *location):
            if not isinstance(value, Mapping):
                return True
            if key not in value:
                return False
            value = value[key]
        return bool(location)

    def describe(self, location: Location, problem: str) -> str:
        if self.is_overridden(location):
            return Document("--config", {}).describe((*self.within, *location), problem)
        return super().describe((*self.within, *location), problem)


def load_study(path: str | Path | None = None, overrides: Mapping[str, Any] | None = None) -> Study:
    """Read and check a study and its maps, or raise `InputError`.

    Keys left out keep the full study's values, except in the settings that a build stored. Map
    files become absolute paths: those in the file are relative to it, and those in `overrides` to
    the working directory.
    """
    changes = _nested(overrides or {})
    if path is None:
        document = _Layered("the default study", changes, overrides=changes)
    else:
        path = Path(path)
        file = _undotted(read_document(path))
        if path.suffix == ".json" and file.data.keys() >= _STORED_SECTIONS:
            file = _completed(file)
        data = _merged({"name": path.stem} | file.data, changes)
        document = _Layered(file.source, data, file.lines, path.parent, changes)
    maps: dict[str, Map] = {}
    study = _with_variations(_resolved(document, maps), document, maps)
    _judge_geometry(maps)
    return study


def load_settings(folder: str | Path) -> Study:
    """Read the resolved settings in a study's folder. Its map files are not opened."""
    stored = _completed(read_document(Path(folder) / SETTINGS_FILE))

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
    varied = _resolved(_Layered(source, _merged(study.model_dump(), _nested(changes))), maps)
    _judge_geometry(maps)
    return varied


def map_references(study: Study) -> Iterator[tuple[Location, str]]:
    """List every place where a study names a map."""
    for key, section in study:
        if hasattr(section, "map"):
            yield (key, "map"), section.map
        for index, reference in enumerate(getattr(section, "maps", ())):
            yield (key, "maps", index), reference


def _completed(stored: Document) -> Document:
    """A build stores every setting that it knows, so one that is missing has 1.0.0's value."""
    return replace(stored, data=_merged(_nested(FIRST_PLAN), stored.data))


def _judge_geometry(references: Iterable[str]) -> None:
    """This comes last: it takes seconds on a large map, which no other refusal should wait for."""
    for reference in references:
        load_map(reference)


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
    base = data | {"extended": data["extended"] | {"variations": {}}}
    for name, given in study.extended.variations.items():
        changes = _nested(given)
        within = ("extended", "variations", name)
        varied = _resolved(replace(document, data=_merged(base, changes), within=within), maps)
        data["extended"]["variations"][name] = _picked(varied.model_dump(mode="json"), changes)
    return Study.model_validate(data)


def _undotted(file: Document) -> Document:
    """Give a file's dotted keys their sections, and refuse any that a section also holds."""
    lines = dict(file.lines)
    for dotted in file.data:
        section, dot, key = dotted.partition(".")
        if dot and (section, key) in file.lines:
            raise file.error((dotted,), f"also given on line {lines[section, key]}; keep one")
        if dot:
            lines[section, key] = lines.get((dotted,), 0)
    return Document(file.source, _nested(file.data), lines)


def _nested(changes: Mapping[str, Any]) -> dict[str, Any]:
    """Read `sarsa.runs: 5` as `sarsa: {runs: 5}`."""
    nested: dict[str, Any] = {}
    for key, value in changes.items():
        section, dot, rest = str(key).partition(".")
        _merge(nested, {section: {rest: value} if dot else value})
    return nested


def _merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    return _merge(_merge({}, base), changes)


def _merge(target: dict[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Change `target` in place. It gets copies of the mappings in `changes`."""
    for key, value in changes.items():
        is_section = isinstance(target.get(key), dict)
        if isinstance(value, Mapping):
            target[key] = _merge(target[key] if is_section else {}, value)
        elif value is not None or not is_section:  # a section left empty changes nothing
            target[key] = value
    return target


def _picked(values: Any, pattern: Any) -> Any:
    """The part of `values` that has the keys of `pattern`."""
    if not isinstance(values, Mapping):
        return values
    return {key: _picked(values[key], pattern[key]) for key in values if key in (pattern or {})}
