"""What both views read from a snapshot."""

from collections.abc import Iterator, Mapping
from typing import Any

from fraglab.maps import Map
from fraglab.render.look import VIEW, Snapshot, sprite_of


def lying_about(map_: Map, snapshot: Snapshot) -> Iterator[tuple[str, float, float]]:
    """The sprite and place of each pickup that can be taken now."""
    for item, present in zip(map_.items, snapshot["items"], strict=False):
        if present:
            yield sprite_of(item.kind), *item.at
    for x, y in snapshot["drops"]:
        yield "weapon", x, y


def stance(pawn: Mapping[str, Any]) -> tuple[float, float]:
    """How much of its height a pawn has, and how far it is off the floor."""
    if not pawn["alive"]:
        return 0.25, 0.0
    return 1 - (1 - VIEW.crouch) * pawn["crouched"], VIEW.jump * pawn["airborne"]
