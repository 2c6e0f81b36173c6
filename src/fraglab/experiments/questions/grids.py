"""The whole Sarsa grid in a changed game, as one condition whose run plays every cell once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.experiments.sarsa import runs as sarsa
from fraglab.study import games
from fraglab.study.conditions import Arrays, Condition, Upstream

if TYPE_CHECKING:
    from fraglab.settings import Study


def cells(study: Study, **changes: Any) -> list[Condition]:
    """The Sarsa experiment with some of its settings changed, at the main study's skill (R20)."""
    runs = min(study.sarsa.runs, study.extended.games)
    section = study.sarsa.model_copy(update={"runs": runs, **changes})
    return sarsa.conditions(study.model_copy(update={"sarsa": section}), calibrated_on=study)


def middle_cell(study: Study, **changes: Any) -> Condition:
    """One of those cells: in the paper's grid, that of gamma = lambda = 0.6."""
    gamma, lambda_ = (sorted(v)[len(v) // 2] for v in (study.sarsa.gamma, study.sarsa.lambda_))
    return cells(study, gamma=(gamma,), lambda_=(lambda_,), **changes)[0]


def grid(changed: str, game: str, members: list[Condition], **controller: Any) -> Condition:
    """These cells as one condition. `changed` and `game` say how their game differs."""
    first = members[0]
    parameters = first.parameters | {
        "cells": [cell.labels for cell in members],
        "controller": [cell.parameters["controller"] | controller for cell in members],
    }
    labels: dict[str, str | int | float] = {"changed": changed, "game": game}
    return Condition("questions.grids", labels, parameters, first.runs, first.upstream)


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return, by cell, each score and the kills per life in the first and last tenth of lives."""
    parameters, played = condition.parameters, []
    for labels, controller in zip(parameters["cells"], parameters["controller"], strict=True):
        cell = Condition("sarsa", labels, parameters | {"controller": controller}, condition.runs)
        game = sarsa.simulate(cell, run, upstream)
        kills = game["lives"][:, 0].astype(np.int64)
        tenth = max(1, len(kills) // 10)
        game["early_kills_per_life"] = np.array(kills[:tenth].sum() / tenth)
        game["late_kills_per_life"] = np.array(kills[-tenth:].sum() / tenth)
        played.append(game)
    return games.outcomes(played)
