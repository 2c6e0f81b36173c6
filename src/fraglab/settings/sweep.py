"""Axes, as a sweep and a user's own readings have them: a setting each, with its values."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from fraglab.settings.extended import FIXED
from fraglab.settings.keys import place_of
from fraglab.settings.reference import describe
from fraglab.settings.study import Study
from fraglab.settings.worlds import Worlds
from fraglab.yaml_input.document import Document, Location
from fraglab.yaml_input.validation import suggestion

MAX_CELLS = 256

# These say how much is played, or which cells, and are no readings of a paper.
_NO_READINGS = ("runs", "gamma", "lambda", "deaths", "calibration_games")


def check_sweep(axes: Mapping[str, Sequence[Any]], document: Document) -> None:
    """Refuse a faulty axis, and a sweep with too many cells."""
    for axis in axes:
        if place_of(axis)[0] in FIXED:
            raise document.error(("sweep", axis), "a sweep cannot vary this setting; remove it")
    _check_axes(axes, document, ("sweep",))
    if (count := math.prod(map(len, axes.values()))) > MAX_CELLS:
        problem = f"its {count:,} cells are more than the limit of {MAX_CELLS}; drop some values"
        raise document.error(("sweep",), problem)


def check_readings(worlds: Worlds, document: Document, where: Location) -> None:
    """Refuse a user's reading that is no setting of this paper's worlds."""
    _check_axes(worlds.readings, document, where)
    for axis in worlds.readings:
        place = place_of(axis)
        if place[0] not in worlds.sections or place[-1] in _NO_READINGS:
            raise document.error((*where, axis), "these worlds cannot vary this setting; remove it")


def _check_axes(axes: Mapping[str, Sequence[Any]], document: Document, where: Location) -> None:
    for axis, values in axes.items():
        settings = [each.key for each in describe(Study()) if place_of(each.key)[0] not in FIXED]
        if axis not in settings and place_of(axis)[:-1] != ("game", "unreachable_nodes"):
            named = [key for key in settings if key.endswith(f".{axis}")]
            hint = f"write `{'` or `'.join(named)}`" if named else suggestion(axis, settings)
            raise document.error((*where, axis), f"no setting has this name; {hint}")
        if not values:
            raise document.error((*where, axis), "give its values, as in [1, 2]")


def axis_value(study: Study, axis: str) -> Any:
    """A study's value on an axis, as plain data. A list of one is given as its entry."""
    value: Any = study.model_dump(mode="json")
    for name in place_of(axis):
        value = value[name]
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def cells(study: Study) -> Iterator[dict[str, Any]]:
    """Each cell's value on each axis. The last axis changes fastest."""
    for values in product(*study.sweep.values()) if study.sweep else ():
        yield dict(zip(study.sweep, values, strict=True))
