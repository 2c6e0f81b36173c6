"""The readings of version 1.0.0, which its stored studies and the `-v0` environments keep."""

from typing import Any

# Its defaults that have changed since.
CHANGED: dict[str, Any] = {"sarsa.flag_seconds": 0.5, "sarsa.keep_firing": False}

# The settings that it did not have, each with the value that does what it did.
ADDED: dict[str, Any] = {
    "game.friction": False,
    "game.strafe": False,
    "game.stretch_outputs": True,
    "game.radians": False,
    "game.enemy_view": 180.0,
    "game.visits": "on_the_way",
    "shooting.episodes": None,
    "deathmatch.explorer_runs": 1,
    "sarsa.change_weapon": "any",
    "sarsa.adrenaline_reward": "until_cap",
    "sarsa.low_ammo_of": "initial",
    "sarsa.grenades_clear": False,
    "sarsa.short_distance": 500.0,
    "sarsa.far_distance": 1500.0,
    "sarsa.weapons_stay": False,
    "sarsa.running_reward": False,
    "sarsa.blind_shots": False,
    "extended.worlds": [],
}

FIRST_PLAN = CHANGED | ADDED

# The level that its calibration chose for DRE-Bot's opponents.
CALIBRATED_SKILL = 0
