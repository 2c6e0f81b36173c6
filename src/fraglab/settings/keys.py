"""Dotted keys, such as `sarsa.rewards.isHealthy`, and the nested settings that they stand for."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import BaseModel

from fraglab.settings.study import Study
from fraglab.yaml_input.document import Location


def place_of(key: str, model: type[BaseModel] | None = Study) -> tuple[str, ...]:
    """Split a key at the dots that end a section's name. A map's name may hold further dots."""
    name, dot, rest = key.partition(".")
    if model is None or not dot:
        return (key,)
    return (name, *place_of(rest, section_model(model, name)))


def section_model(model: type[BaseModel] | None, name: str) -> type[BaseModel] | None:
    """The model of a section, or None if `name` is no section of `model`."""
    kind = model.model_fields[name].annotation if model and name in model.model_fields else None
    return kind if isinstance(kind, type) and issubclass(kind, BaseModel) else None


def leaves(
    given: Mapping[str, Any], model: type[BaseModel] | None = Study
) -> Iterator[tuple[Location, Location, Any]]:
    """For each value that is not a section: where it was written, where it belongs, and itself."""
    for key, value in given.items():
        place, inner = place_of(str(key), model), model
        for name in place:
            inner = section_model(inner, name)
        has_axes = (place == ("sweep",) and model is Study) or place[-1] == "readings"
        if isinstance(value, Mapping) and value and has_axes:
            # An axis may be written as a dotted key or in sections, and is kept as a dotted key.
            for written, within, leaf in leaves(value):
                yield (key, *written), (*place, ".".join(map(str, within))), leaf
        elif isinstance(value, Mapping) and value and inner:
            for written, within, leaf in leaves(value, inner):
                yield (key, *written), (*place, *within), leaf
        else:
            yield (key,), place, value


def nested(changes: Mapping[str, Any]) -> dict[str, Any]:
    """Read `sarsa.runs: 5` as `sarsa: {runs: 5}`."""
    result: dict[str, Any] = {}
    for _, place, value in leaves(changes):
        for name in reversed(place):
            value = {name: value}
        _merge(result, value)
    return result


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A copy of nested settings with some of them replaced."""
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
