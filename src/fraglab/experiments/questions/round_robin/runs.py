"""Duels between the bots of both papers and the stock bots, with the shock rifle alone."""

from __future__ import annotations

from functools import partial
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.questions import grids
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.games import SKILLS
from fraglab.study.recipes import Recipe, build_arena, build_controller, rules_recipe
from fraglab.tasks.duel import duel
from fraglab.tasks.rules import Body, DreRules

if TYPE_CHECKING:
    from fraglab.settings import Study

EVOLVED = ("hierarchical", "monolithic")
PLAYERS = (*EVOLVED, "DRE-Bot", *(f"skill {skill}" for skill in SKILLS))


def conditions(study: Study) -> list[Condition]:
    """Every learner meets the others on the map where it learned: the deathmatch's."""
    map_ = study.deathmatch.map
    learner = grids.middle_cell(study, map=map_)
    runs = min(learner.runs, study.deathmatch.runs)
    upstream = {name: deathmatch.condition(study, name, runs) for name in EVOLVED}
    parameters = {
        "seed": study.seed,
        "task": deathmatch.task(study, map_),
        "rules": rules_recipe(study),
        "duels": study.extended.duels,
    }
    return [Condition("questions.round_robin", {}, parameters, runs, upstream | {"dre": learner})]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return `kills[a, b]`: how often player a of `PLAYERS` killed player b in their duels."""
    parameters, task = condition.parameters, condition.parameters["task"]
    recipes = {role: other.parameters["controller"] for role, other in condition.upstream.items()}
    players = [
        *(_loaded(recipes[name], upstream[name]["genomes"][0]) for name in EVOLVED),
        _loaded(recipes["dre"] | {"alpha": 0.0}, upstream["dre"]["q"]),
        *SKILLS,
    ]
    play = partial(
        duel,
        build_arena(task["map"]),
        body=Body(**task["body"]),
        rules=DreRules(**parameters["rules"]),
        slices=task["slices"],
        seconds=task["seconds"],
        shock_only=True,
    )
    stream = condition.streams(run).generator("test")
    kills = np.zeros((len(players), len(players)), np.int64)
    for pair in combinations(range(len(players)), 2):
        for a, b in (pair, pair[::-1]):
            seeds = stream.seeds(parameters["duels"])
            kills[[a, b], [b, a]] += play(players[a], players[b], seeds).sum(axis=0)
    return {"kills": kills}


def _loaded(recipe: Recipe, weights: np.ndarray) -> Any:
    controller = build_controller(recipe)
    controller.load(np.array(weights, np.float32).ravel())
    return controller
