"""DRE-Bot's games in one of the second paper's worlds.

There are thousands of these worlds, so a condition does not list them. It holds one `setup`, and
for each value of each reading the part of that setup which the value changes. A world is a number,
whose digits pick one value of each reading.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from fraglab.experiments.sarsa.runs import opponent_skill
from fraglab.study import games
from fraglab.study.conditions import Arrays, Condition, Upstream

RANDOM, FROZEN = -1, -2  # in place of a cell's number: random play, and a bot that never learns
GRID_RUNS = 2  # the paper played each cell twice
SCORES = ("total_reward", "kills", "deaths", "capped")


def digits(world: int, sizes: Sequence[int]) -> list[int]:
    """The value of each reading in a world. The last reading changes fastest."""
    return [int(digit) for digit in np.unravel_index(world, sizes)]


def patched(setup: Mapping[str, Any], patch: Mapping[str, Any]) -> dict[str, Any]:
    """A setup with some of its values replaced. A map is replaced as a whole."""
    inner = {key for key in patch if isinstance(patch[key], Mapping) and key != "map"}
    return {**setup, **patch, **{key: patched(setup[key], patch[key]) for key in inner}}


def play(
    condition: Condition, run: int, upstream: Upstream, world: int | None, cells: Sequence[int]
) -> Arrays:
    """Play one game in each of these cells of the grid, or none if there is no `world`.

    Returns:
        By game: its `world`, its `cell` and the `SCORES`.
    """
    played = []
    if world is not None:
        setup, patches = condition.parameters["setup"], condition.parameters["patches"]
        for values, digit in zip(patches, digits(world, [*map(len, patches)]), strict=True):
            setup = patched(setup, values[digit])
        skill = opponent_skill(Condition("sarsa", {}, setup, 1), upstream)
        game = games.against(setup["task"], setup["opponents"], skill)
        for cell, seed in zip(cells, condition.streams(run).test(len(cells)), strict=True):
            played.append(games.play(game, _controller(condition, setup, cell), seed))
    return {
        "world": np.array([world] * len(played), np.int64),
        "cell": np.array(cells[: len(played)], np.int64),
        **{name: np.array([each[name] for each in played], np.float32) for name in SCORES},
    }


def _controller(condition: Condition, setup: Mapping[str, Any], cell: int) -> dict[str, Any]:
    if cell == RANDOM:
        return games.RANDOM_POLICY
    own = {"alpha": 0.0} if cell == FROZEN else condition.parameters["cells"][cell]
    return {**setup["controller"], **own}


def drawn(upstream: Upstream, place: int) -> int | None:
    """The world at this place of the draw, or None if fewer worlds passed."""
    worlds = upstream["draw"]["worlds"]
    return int(worlds[place]) if place < len(worlds) else None


def matching(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Stage 1: run i plays random games in combination i of the readings that affect them."""
    return play(condition, run, upstream, run, [RANDOM] * condition.parameters["games"])


def prediction(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Stage 2: run i plays the paper's learning games in drawn world i.

    Random play and the frozen bot get as many games.
    """
    learning = [*range(len(condition.parameters["cells"]))] * GRID_RUNS
    cells = learning + [RANDOM] * len(learning) + [FROZEN] * len(learning)
    return play(condition, run, upstream, drawn(upstream, run), cells)


def judging(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Stage 3: a condition is one drawn world. A run plays each cell and the random policy once."""
    cells = [*range(len(condition.parameters["cells"])), RANDOM]
    return play(condition, run, upstream, drawn(upstream, int(condition.labels["place"])), cells)
