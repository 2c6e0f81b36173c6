"""Choosing the skill of DRE-Bot's opponents: the study's one calibrated setting (R20)."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from fraglab.study import games
from fraglab.study.conditions import Arrays, Condition, Upstream

if TYPE_CHECKING:
    from fraglab.settings import Study


# The random policy's mean kills minus deaths in Glavin and Madden's table X. It refers to games
# of 200 deaths, so these games have that length whatever the study's have.
PUBLISHED_DIFFERENCE = 12.6
PUBLISHED_DEATHS = 200


def conditions(study: Study) -> list[Condition]:
    """One condition of one run, which plays every game; none if the study names a skill."""
    section = study.sarsa
    if section.opponent_skill != "calibrated":
        return []
    parameters = {
        "seed": study.seed,
        "task": games.task(study, section.map, PUBLISHED_DEATHS),
        "opponents": section.opponents,
        "games": section.calibration_games,
    }
    return [Condition("calibration", {}, parameters, 1)]


def nearest_skill(differences: np.ndarray) -> int:
    """The lowest skill whose mean is nearest the paper's, from whole numbers by (skill, game)."""
    means = differences.sum(axis=1, dtype=np.float64) / differences.shape[1]
    return int(np.argmin(np.abs(means - PUBLISHED_DIFFERENCE)))


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return the chosen `skill`, and each score by (skill, game)."""
    parameters = condition.parameters
    levels = []
    for skill in games.SKILLS:
        game = games.against(parameters["task"], parameters["opponents"], skill)
        seeds = condition.streams(run).generator("select", str(skill)).seeds(parameters["games"])
        levels.append(games.outcomes(games.play(game, games.RANDOM_POLICY, seed) for seed in seeds))
    scores = {name: np.array([level[name] for level in levels]) for name in levels[0]}
    return scores | {"skill": np.array(nearest_skill(scores["kills"] - scores["deaths"]), np.int64)}
