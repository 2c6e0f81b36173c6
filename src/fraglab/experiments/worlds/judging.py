"""Stage 3: a condition is one drawn world, and a run plays each cell and the random policy once."""

from fraglab.experiments.worlds.playing import RANDOM, drawn, play
from fraglab.study.conditions import Arrays, Condition, Upstream

BLOCK = 50


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    cells = [*range(len(condition.parameters["cells"])), RANDOM]
    return play(condition, run, upstream, drawn(upstream, int(condition.labels["place"])), cells)
