"""What an agent sensed and chose at one decision, in words and numbers for a viewer."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from fraglab.agents.dre_bot import DreBot
from fraglab.agents.hierarchy import Hierarchy
from fraglab.agents.modes import MODES
from fraglab.experiments.shared.stored import StoredController
from fraglab.render.look import COLOURS
from fraglab.sim.sensors import RAY_ANGLES, RAY_RANGE

OUTPUTS = ("move", "turn", "shoot")

_PARTS = {"explore": "agent", "follow path": "route", "shoot": "enemy"}
_MODE_COLOURS = {"explore": "agent", "replenish": "route", "danger": "enemy"}
_WAYPOINT_RANGE = 1000.0  # the distance at which its input is 1 (R14)


def behaviours(controller: StoredController) -> list[dict[str, Any]]:
    """The sub-controllers or modes between which a controller switches, if any."""
    if isinstance(controller.agent, Hierarchy):
        return [{"name": name, "colour": COLOURS[colour]} for name, colour in _PARTS.items()]
    if isinstance(controller.agent, DreBot):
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
    controller: StoredController,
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
    if isinstance(controller.agent, DreBot):
        return blank if action is None else blank | _learner(controller.agent, observation, action)
    seen = blank | _senses(controller.task_recipe, pawn, observation.tolist())
    if action is not None:
        seen["outputs"] = [round(value, 3) for value in action.tolist()]
        if isinstance(controller.agent, Hierarchy):
            active = controller.agent.active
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
    values = bot.q[state, : len(mode.actions)].tolist()
    digits = np.unravel_index(state - mode.first_state, [len(levels) for _, levels in mode.checks])
    checks = (f"{name} {levels[i]}" for (name, levels), i in zip(mode.checks, digits, strict=True))
    return {
        "behaviour": number,
        "chosen": chosen,
        "outputs": [round(value, 4) for value in values],
        "barred": [index for index in range(len(values)) if not allowed >> index & 1],
        "doing": f"{mode.name}: {mode.actions[chosen][0]}",
        "state": f"Action values in the state: {', '.join(checks)}",
    }
