"""What an agent sensed and chose at one decision, in words and numbers for a viewer."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from fraglab.agents.dre_bot import DreBot
from fraglab.agents.modes import MODES
from fraglab.render.look import COLOURS
from fraglab.replay.episode import Episode
from fraglab.sim.sensors import RAY_ANGLES, RAY_RANGE

OUTPUTS = ("move", "turn", "shoot")

_PARTS = {"explore": "agent", "follow path": "route", "shoot": "enemy"}
_MODE_COLOURS = {"explore": "agent", "replenish": "route", "danger": "enemy"}
_WAYPOINT_RANGE = 1000.0  # the distance at which its input is 1 (R14)


def behaviours(episode: Episode) -> list[dict[str, Any]]:
    """The sub-controllers or modes between which a controller switches, if any."""
    if hasattr(episode.agent, "active"):
        return [{"name": name, "colour": COLOURS[colour]} for name, colour in _PARTS.items()]
    if episode.task["kind"] == "dre":
        return [
            {
                "name": mode.name,
                "colour": COLOURS[_MODE_COLOURS[mode.name]],
                "actions": [name for name, _ in mode.actions],
            }
            for mode in MODES
        ]
    return []


def thoughts(
    episode: Episode,
    pawn: Mapping[str, Any],
    observation: np.ndarray,
    action: np.ndarray | None,
) -> dict[str, Any]:
    """Describe a decision. `action` is None at the end, where none is taken."""
    blank: dict[str, Any] = {
        **{key: [] for key in ("rays", "slices", "outputs", "barred")},
        **dict.fromkeys(("waypoint", "behaviour", "chosen")),
        **dict.fromkeys(("doing", "state"), ""),
    }
    if episode.task["kind"] == "dre":
        return blank if action is None else blank | _learner(episode.agent, observation, action)
    seen = blank | _senses(episode.task, pawn, observation.tolist())
    if action is not None:
        seen["outputs"] = [round(value, 3) for value in action.tolist()]
        if hasattr(episode.agent, "active"):
            active = episode.agent.active
            seen |= {"behaviour": active, "doing": list(_PARTS)[active]}
    return seen


def _senses(
    task: Mapping[str, Any], pawn: Mapping[str, Any], inputs: list[float]
) -> dict[str, Any]:
    """Read a network's inputs back into the world: rays, then waypoint, then slices."""
    seen: dict[str, Any] = {}
    if task["kind"] != "shoot":
        rays, inputs = inputs[: len(RAY_ANGLES)], inputs[len(RAY_ANGLES) :]
        seen["rays"] = [round(value * RAY_RANGE) for value in rays]
    if task["kind"] in ("follow_path", "deathmatch"):
        turn, distance, *inputs = inputs
        angle, reach = pawn["heading"] + turn * math.pi, distance * _WAYPOINT_RANGE
        spot = [
            round(pawn["x"] + reach * math.cos(angle)),
            round(pawn["y"] + reach * math.sin(angle)),
        ]
        seen["waypoint"] = spot if reach else None
    seen["slices"] = [round(value, 4) for value in inputs[: task.get("slices", 0)]]
    return seen


def _learner(bot: Any, observation: np.ndarray, action: np.ndarray) -> dict[str, Any]:
    number, state, allowed = (int(value) for value in observation[:3])
    mode, chosen = MODES[number], int(action[0])
    names = [name for name, _ in mode.actions]
    # A user's own policy shows no action values, and may choose an action that the mode lacks.
    learns = isinstance(bot, DreBot)
    values = (
        bot.q[state, : len(names)].tolist()
        if learns
        else [float(i == chosen) for i in range(len(names))]
    )
    digits = np.unravel_index(state - mode.first_state, [len(levels) for _, levels in mode.checks])
    checks = (f"{name} {levels[i]}" for (name, levels), i in zip(mode.checks, digits, strict=True))
    return {
        "behaviour": number,
        "chosen": chosen,
        "outputs": [round(value, 4) for value in values],
        "barred": [index for index in range(len(values)) if not allowed >> index & 1],
        "doing": f"{mode.name}: {names[chosen] if chosen < len(names) else 'nothing'}",
        "state": f"{'Action values' if learns else 'The choice'} in the state: {', '.join(checks)}",
    }
