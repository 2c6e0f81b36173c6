"""Stage 2: run i plays the paper's learning games in drawn world i, and as many random games."""

from fraglab.experiments.worlds.playing import RANDOM, drawn, play
from fraglab.study.conditions import Arrays, Condition, Upstream

BLOCK = 10
GRID_RUNS = 2  # the paper played each cell twice


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    learning = [*range(len(condition.parameters["cells"]))] * GRID_RUNS
    cells = learning + [RANDOM] * len(learning)
    return play(condition, run, upstream, drawn(upstream, run), cells)
