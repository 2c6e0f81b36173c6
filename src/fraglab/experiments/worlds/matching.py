"""Stage 1: run i plays random games in combination i of the readings that affect random play."""

from fraglab.experiments.worlds.playing import RANDOM, play
from fraglab.study.conditions import Arrays, Condition, Upstream

BLOCK = 144


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    return play(condition, run, upstream, run, [RANDOM] * condition.parameters["games"])
