"""The settings that shape a bot's body, as the compiled core takes them.

fraglab.settings has the study's defaults and their origins. A default here is what a stored recipe
means when it lacks the key, so it must never change.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

GAME_SPEED = 1.1  # game seconds in a second of the wall clock


@dataclass(frozen=True)
class Body:
    """The first paper's bot."""

    decision_period: float  # game seconds
    max_speed: float  # game units a game second
    turn_rate: float | None  # degrees a game second; None for no limit
    friction: bool = False  # for every pawn in the game
    strafe: bool = False  # the legs follow the wanted heading at once; turn_rate binds the gaze
    stretch_outputs: bool = True  # an output of 1 is pi radians and double speed, not 1 and normal
    enemy_view: float = 180.0  # degrees to each side within which enemies are sensed


@dataclass(frozen=True)
class DreRules:
    """The second paper's bot."""

    decision_period: float
    danger_first: bool  # Danger outranks Replenish
    flag_seconds: float  # how long an event is sensed; never less than one decision
    keep_firing: bool  # other actions leave the trigger down
    friction: bool = False  # for every pawn in the game
    change_weapon: Literal["any", "ranged", "best"] = "any"  # what that action chooses among
    adrenaline_reward: Literal["never", "until_cap", "every_award"] = "until_cap"
    low_ammo_of: Literal["initial", "maximum"] = "initial"  # what 40% and 20% are shares of
    grenades_clear: bool = False  # a grenade thrown from far away passes over its target
    short_distance: float = 500.0  # an opponent nearer than this is at a short distance
    far_distance: float = 1500.0  # and one beyond this is far
    weapons_stay: bool = False  # a placed weapon never disappears, and its owner cannot take it
    running_reward: bool = False  # it observes the game's total reward, not the last decision's
    blind_shots: bool = False  # shooting is offered with no opponent in sight, and does nothing
    rewards: Mapping[str, float] | None = None  # by name, those that differ from the paper's


def count_decisions(seconds: float, decision_period: float) -> int:
    """Return the decisions in a duration on the wall clock, in which the papers give them."""
    return max(1, round(seconds * GAME_SPEED / decision_period))
