"""The colours, heights and sprites that both the replay page and the still pictures use.

The simulator is flat, so the heights here affect only the pictures.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fraglab.sim.items import ITEMS

Snapshot = Mapping[str, Any]
Shape = tuple[str, list[tuple[float, float]]]  # a colour, and a polygon (sideways, up) in units

COLOURS = {
    "night": "#0f131a",
    "floor": "#27303f",
    "grid": "#3b475c",
    "ceiling": "#171d28",
    "wall": "#93a4bd",
    "skirting": "#4c5970",
    "lamp": "#ffe9b8",
    "text": "#e8edf5",
    "muted": "#9aa8bd",
    "agent": "#56b4e9",
    "enemy": "#f2763a",
    "ray": "#58708f",
    "slice": "#f0e442",
    "route": "#2fd6a3",
    "beam": "#c9a6ff",
    "hit": "#ffffff",
}


class View(NamedTuple):
    """Measures of the first-person view, in game units."""

    eye: float = 82
    crouch: float = 58 / 88  # of a standing pawn's height
    jump: float = 40
    chest: float = 56
    wall: float = 256
    # What is painted on a wall: colour, bottom, top, and whether it shines by itself.
    bands: tuple[tuple[str, float, float, bool], ...] = (
        ("wall", 0, 256, False),
        ("skirting", 0, 18, False),
        ("skirting", 68, 69.5, False),
        ("lamp", 168, 176, True),
    )
    panel: float = 128  # between the seams of a wall, and between the lines on the floor
    seam: float = 4
    floor_lines: int = 12  # to each side
    fog: float = 1500  # the distance at which light is halved
    near: float = 8
    sprite_near: float = 30


VIEW = View()


def _box(colour: str, left: float, bottom: float, right: float, top: float) -> Shape:
    return colour, [(left, bottom), (right, bottom), (right, top), (left, top)]


def _gem(colour: str, half: float, bottom: float, top: float) -> Shape:
    """A box with its corners cut."""
    cut = min(half, (top - bottom) / 2) / 2
    right = [(half - cut, bottom), (half, bottom + cut), (half, top - cut), (half - cut, top)]
    return colour, right + [(-x, z) for x, z in reversed(right)]


def _cross(colour: str, height: float, arm: float) -> list[Shape]:
    return [
        _box(colour, -arm, height - arm / 3, arm, height + arm / 3),
        _box(colour, -arm / 3, height - arm, arm / 3, height + arm),
    ]


_BODY: list[Shape] = [
    _box("#8f3d17", -14, 0, -3, 38),
    _box("#8f3d17", 3, 0, 14, 38),
    _gem("#b9521f", 25, 42, 68),
    (COLOURS["enemy"], [(-13, 34), (13, 34), (18, 69), (-18, 69)]),
    _gem(COLOURS["enemy"], 10, 70, 88),
]

SPRITES: dict[str, list[Shape]] = {
    "front": [*_BODY, _box("#fff3c4", -7, 77, 7, 82), _gem("#20242c", 7, 46, 60)],
    "back": [*_BODY, _box("#8f3d17", -9, 42, 9, 64)],
    "health": [_gem("#12a57a", 18, 4, 40), *_cross("#ffffff", 22, 12)],
    "vial": [_gem("#2fd6a3", 8, 8, 30), _box("#e8edf5", -4, 30, 4, 36)],
    "armour": [("#7fc8f0", [(0, 2), (17, 18), (17, 38), (0, 44), (-17, 38), (-17, 18)])],
    "adrenaline": [_gem("#e8edf5", 7, 8, 36), _gem("#dd7fb4", 7, 8, 23)],
    "weapon": [
        _box("#c9a6ff", -8, 24, 28, 30),
        ("#9a72dd", [(-28, 18), (-14, 21), (-16, 8), (-7, 8), (-3, 20), (10, 20), (10, 35),
                     (-28, 32)]),
    ],
    "ammo": [_box("#b57d00", -12, 8, 12, 32), _box("#f3c14b", -12, 17, 12, 24)],
    "projectile": [_gem("#c9a6ff", 12, 44, 68), _gem("#ffffff", 6, 50, 62)],
}  # fmt: skip

# The held weapon, in view heights from the middle of the bottom edge. Beams leave from MUZZLE.
GUN: list[Shape] = [
    ("#1b2029", [(0.20, 0.0), (0.46, 0.0), (0.23, 0.23), (0.16, 0.23), (0.14, 0.19)]),
    ("#59657a", [(0.29, 0.0), (0.46, 0.0), (0.23, 0.23), (0.16, 0.23)]),
    (COLOURS["agent"], [(0.35, 0.0), (0.39, 0.0), (0.205, 0.22), (0.19, 0.22)]),
]
MUZZLE = (0.18, 0.22)


def sprite_of(kind: str) -> str:
    """The name of the sprite that shows a kind of item."""
    return kind if kind in SPRITES else str(ITEMS[kind].effect)
