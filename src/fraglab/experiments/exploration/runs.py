"""Evolving an explorer (van Hoorn et al., section III-A)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fraglab.study.champions import evolve_champion, strategy_parameters
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.recipes import Recipe, evolved_task, sub_controller
from fraglab.study.trial import trial_parameters

if TYPE_CHECKING:
    from fraglab.settings import Study


def task(study: Study, map_: str, forget: float) -> Recipe:
    """Visit the map's nodes, for equation 1."""
    return evolved_task(study, "explore", map_, seconds=study.exploration.seconds, forget=forget)


def condition(study: Study, map_: str, forget: float, runs: int) -> Condition:
    """The 13-8-2 network on one map with one forget factor."""
    recipe = task(study, map_, forget)
    parameters = trial_parameters(study, recipe, sub_controller(study, "explore"))
    labels = {"map": recipe["map"]["name"], "forget": forget}
    return Condition(
        "exploration", labels, parameters | strategy_parameters(study.exploration), runs
    )


def conditions(study: Study) -> list[Condition]:
    section = study.exploration
    return [
        condition(study, map_, forget, section.runs)
        for map_ in section.maps
        for forget in section.forget
    ]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    return evolve_champion(condition, run)
