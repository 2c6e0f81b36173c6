"""Evolving a path follower (van Hoorn et al., section III-B)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from fraglab.study.champions import evolve_champion, strategy_parameters
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.recipes import Recipe, evolved_task, sub_controller
from fraglab.study.trial import trial_parameters

if TYPE_CHECKING:
    from fraglab.settings import Study


def task(study: Study, map_: str) -> Recipe:
    """Follow routes from item to item, for equation 2."""
    return evolved_task(study, "follow_path", map_, seconds=study.path_following.seconds)


def condition(study: Study, map_: str, runs: int) -> Condition:
    """The 15-8-2 network on one map. It senses the rays, and a waypoint's angle and distance."""
    recipe = task(study, map_)
    parameters = trial_parameters(study, recipe, sub_controller(study, "follow"))
    parameters |= strategy_parameters(study.path_following)
    return Condition("path_following", {"map": recipe["map"]["name"]}, parameters, runs)


def conditions(study: Study) -> list[Condition]:
    section = study.path_following
    return [condition(study, map_, section.runs) for map_ in section.maps]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    return evolve_champion(condition, run)
