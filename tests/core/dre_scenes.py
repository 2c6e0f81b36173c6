"""The second paper's tables, typed in, and a staged game with DRE-Bot in it."""

import itertools
from dataclasses import replace

import numpy as np
from pytest import approx
from scenes import RULES, room, seat

from fraglab.tasks.dre import Dre

FLAG = ("True", "False")
LEVELS = ("LA", "LH", "LA&LH", "CA", "CH", "CA&CH", "CA&LH", "LA&CH")
CHECKS = {  # tables I to III
    "danger": {
        "BeingHit": FLAG,
        "Bumping": FLAG,
        "HearingNoise": FLAG,
        "Distance": ("short", "medium", "far", "no"),
    },
    "replenish": {"SeeEnemy": FLAG, "SeePickup": FLAG, "HearPickup": FLAG, "Levels": LEVELS},
    "explore": {"Movement": ("Walk", "Run", "Stop"), "Crouched": FLAG},
}
ACTIONS = {  # tables IV to VI
    "danger": "ShootPrimary ShootSecondary LastSeenOpponent StopMovement Dodge Jump "
    "FacePlayerOrTurn ChangeWeapon",
    "replenish": "ShootPrimary ShootSecondary Move GoToPickup RecordItem GoToKnownItem "
    "EscapeOpponent",
    "explore": "RunAround WalkAround TurnLeft TurnRight StopMovement Crouch",
}
STATES = [
    {"mode": mode, **dict(zip(checks, values, strict=True))}
    for mode, checks in CHECKS.items()
    for values in itertools.product(*checks.values())
]
BEHIND = (-1500, 0)  # out of the field of view
QUIET = 0.0001 + 0.00001 - 0.00001  # healthy, not colliding, not moving
SEES = 0.0001


class Scene:
    """DRE-Bot at the origin, facing +x, and one or two opponents that do nothing."""

    def __init__(self, opponent=BEHIND, second=None, *, arena=None, seed=0, health=100, **rules):
        rules = replace(RULES, **rules)
        poses = [(*at, 0) for at in (opponent, second) if at]
        opponents = ["target"] * len(poses)
        self.task = Dre(arena or room(), rules, deaths=3, max_seconds=100, opponents=opponents)
        self.task.reset(seed)
        self.bot, *self.opponents = seat(self.task.game, (0, 0, 0), *poses)
        self.opponent = self.opponents[0]
        # The pickup flag that the spawn raised is lowered, so that a scene starts quietly.
        self.bot.edit(health=health, last=self.bot.state["last"] | {"picked_up": -1000})
        self.idle()

    def idle(self, decisions=1):
        for _ in range(decisions):
            self.task.step([8])  # no mode has a ninth action
        return self

    def do(self, action, times=1):
        for _ in range(times):
            self.task.step([ACTIONS[self["mode"]].split().index(action)])
        return self

    def __getitem__(self, name):
        _, state, allowed, reward, died = self.task.observe().tolist()
        return {**STATES[int(state)], "allowed": allowed, "reward": reward, "died": died}[name]


def rewards(scene, decisions):
    return np.array([scene.idle()["reward"] for _ in range(decisions)])


def exactly(*values):
    return approx(list(values), abs=2e-7)
