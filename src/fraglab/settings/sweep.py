"""The axes of a sweep: which settings they may be, and the cells that they span."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from fraglab.settings.extended import FIXED
from fraglab.settings.keys import place_of
from fraglab.settings.reference import describe
from fraglab.settings.study import Study
from fraglab.yaml_input.document import Document
from fraglab.yaml_input.validation import suggestion

MAX_CELLS = 256


def check_axes(axes: Mapping[str, Sequence[Any]], document: Document) -> None:
    """Refuse an axis that is no setting or has no value, and a sweep with too many cells."""
    if not axes:
        return
    settings = [each.key for each in describe(Study()) if place_of(each.key)[0] not in FIXED]
    for axis, values in axes.items():
        place = place_of(axis)
        if place[0] in FIXED:
            raise document.error(("sweep", axis), "a sweep cannot vary this setting; remove it")
        if axis not in settings and place[:-1] != ("game", "unreachable_nodes"):
            named = [key for key in settings if key.endswith(f".{axis}")]
            hint = f"write `{'` or `'.join(named)}`" if named else suggestion(axis, settings)
            raise document.error(("sweep", axis), f"no setting has this name; {hint}")
        if not values:
            raise document.error(("sweep", axis), "give its values, as in [1, 2]")
    if (count := math.prod(map(len, axes.values()))) > MAX_CELLS:
        problem = f"its {count:,} cells are more than the limit of {MAX_CELLS}; drop some values"
        raise document.error(("sweep",), problem)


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
