"""One game of DRE-Bot, as the Sarsa experiment and its calibration play it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from fraglab.study.conditions import Arrays
from fraglab.study.recipes import (
    CORRECTED_RULES,
    Recipe,
    build_controller,
    build_task,
    map_recipe,
    rules_recipe,
)
from fraglab.tasks.episodes import evaluate

if TYPE_CHECKING:
    from fraglab.settings import Study

SKILLS = range(8)

# No setting of the learner bears on it, so none enters its key.
RANDOM_POLICY = {
    "kind": "dre_bot",
    "alpha": 0.0,
    "gamma": 0.0,
    "lambda_": 0.0,
    "epsilon": 1.0,
    "first_tie": False,
    "mode_ends_episode": False,
    "flat": False,
}


def task(study: Study, map_: str, deaths: int) -> Recipe:
    """The recipe of the game on a map with its stock items (R15). `against` adds the opponents."""
    return {
        "kind": "dre",
        "map": map_recipe(study, map_, shock=False),
        "rules": rules_recipe(study),
        "deaths": deaths,
        "max_seconds": deaths * study.sarsa.max_seconds_per_death,
        **CORRECTED_RULES,
    }


def against(game: Recipe, opponents: int, skill: int) -> Recipe:
    """A game with its stock bots."""
    return game | {"opponents": [skill] * opponents}


def play(game: Recipe, controller: Recipe, seed: int) -> Arrays:
    """Play from action values of zero (R17).

    Returns:
        The task's scores under their names; `lives`, the kills, reward and seconds of each
        finished life; and the final `q` and `visits`, by (state, action).
    """
    task, bot = build_task(game), build_controller(controller)
    zeros = np.zeros((1, bot.n_weights), np.float32)
    scores = evaluate(task, bot, zeros, np.array([[seed]], np.uint64))[0, 0]
    return {
        **{name: np.array(score) for name, score in zip(task.score_names, scores, strict=True)},
        "lives": np.array(task.lives),
        "q": np.array(bot.q),
        "visits": np.array(bot.visits),
    }


def outcomes(games: Iterable[Arrays]) -> Arrays:
    """The scores of several games, each by game."""
    rows = [{name: value for name, value in game.items() if value.ndim == 0} for game in games]
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}
