"""DRE-Bot's modes, with their states and actions (Glavin and Madden, tables I to VI)."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Mode:
    """A mode. Its states are numbered on from first_state, the first check most significant."""

    name: str
    when: str
    first_state: int
    checks: tuple[tuple[str, tuple[str, ...]], ...]
    actions: tuple[tuple[str, str], ...]

    @property
    def n_states(self) -> int:
        """The number of combinations of its checks' values."""
        return math.prod(len(values) for _, values in self.checks)


_FLAG = ("True", "False")
_SHOOT = (
    ("ShootPrimary", "fire the weapon's first mode at the nearest opponent in sight"),
    ("ShootSecondary", "fire the weapon's second mode at the nearest opponent in sight"),
)
_STOP = ("StopMovement", "stop at once")

DANGER = Mode(
    "danger",
    "an opponent in sight, or being damaged",
    0,
    (
        ("BeingHit", _FLAG),
        ("Bumping", _FLAG),
        ("HearingNoise", _FLAG),
        ("Distance", ("short", "medium", "far", "no")),
    ),
    (
        *_SHOOT,
        ("LastSeenOpponent", "run to where an opponent was last seen"),
        _STOP,
        ("Dodge", "dodge in a random direction, at most once a second"),
        ("Jump", "jump with a random strength"),
        ("FacePlayerOrTurn", "face the nearest opponent in sight, or else turn at random"),
        ("ChangeWeapon", "take a loaded weapon: a random other one, or the best"),
    ),
)
REPLENISH = Mode(
    "replenish",
    "health or ammunition under 40%",
    DANGER.n_states,
    (
        ("SeeEnemy", _FLAG),
        ("SeePickup", _FLAG),
        ("HearPickup", _FLAG),
        ("Levels", ("LA", "LH", "LA&LH", "CA", "CH", "CA&CH", "CA&LH", "LA&CH")),
    ),
    (
        *_SHOOT,
        ("Move", "keep running along its facing"),
        ("GoToPickup", "run to the nearest pickup in sight"),
        ("RecordItem", "remember the nearest pickup in sight"),
        ("GoToKnownItem", "run to the nearest remembered pickup that it is not standing on"),
        ("EscapeOpponent", "turn its back on the nearest opponent in sight and run"),
    ),
)
EXPLORE = Mode(
    "explore",
    "otherwise",
    DANGER.n_states + REPLENISH.n_states,
    (("Movement", ("Walk", "Run", "Stop")), ("Crouched", _FLAG)),
    (
        ("RunAround", "keep running along its facing"),
        ("WalkAround", "keep walking along its facing"),
        ("TurnLeft", "turn left by up to 180 degrees, at random"),
        ("TurnRight", "turn right by up to 180 degrees, at random"),
        _STOP,
        ("Crouch", "crouch, or stand up again"),
    ),
)
MODES = (DANGER, REPLENISH, EXPLORE)
