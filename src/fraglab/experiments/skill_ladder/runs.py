"""A check of the stock bot: each skill duels the one two below."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.games import SKILLS
from fraglab.study.recipes import CORRECTED_RULES, build_arena, map_recipe
from fraglab.tasks.duel import duel
from fraglab.tasks.rules import Body, DreRules

if TYPE_CHECKING:
    from fraglab.settings import Study

STEP = 2


def conditions(study: Study) -> list[Condition]:
    """The duels, unless the study fights only on maps of its own and they are on none of those."""
    from fraglab.maps import SHIPPED_MAPS  # Simulation jobs are spared the loader's imports.

    section = study.skill_ladder
    fights = {
        getattr(study, name).map for name in ("deathmatch", "sarsa") if name in study.experiments
    }
    if section.map in SHIPPED_MAPS and fights.isdisjoint(SHIPPED_MAPS):
        return []
    parameters = {
        "seed": study.seed,
        "map": map_recipe(study, section.map, shock=False),
        "decision_period": study.game.decision_period,
        "friction": study.game.friction,
        "grenades_clear": study.sarsa.grenades_clear,
        **({"weapons_stay": True} if study.sarsa.weapons_stay else {}),
        "seconds": section.seconds,
        **CORRECTED_RULES,
    }
    return [Condition("skill_ladder", {}, parameters, section.runs)]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return the two skills and their kills in one duel of each pair, with the stock weapons."""
    parameters = condition.parameters
    pairs = [[skill, skill - STEP] for skill in SKILLS[STEP:]]
    seeds = condition.streams(run).test(len(pairs))
    # A duel asks for a body, rules and slices, of which stock bots use only these values.
    period = parameters["decision_period"]
    body = Body(period, max_speed=880.0, turn_rate=None, friction=parameters["friction"])
    clear, stay = parameters["grenades_clear"], parameters.get("weapons_stay", False)
    rules = DreRules(period, False, 0.0, False, grenades_clear=clear, weapons_stay=stay)
    # Odd runs swap seats, so that moving first cannot pass for skill.
    seats = slice(None, None, -1 if run % 2 else 1)
    kills = [
        duel(
            build_arena(parameters["map"]),
            first,
            second,
            seeds[i : i + 1],
            body=body,
            rules=rules,
            slices=20,
            seconds=parameters["seconds"],
            shock_only=False,
        )[0][seats]
        for i, (first, second) in enumerate(pair[seats] for pair in pairs)
    ]
    return {"skills": np.array(pairs, np.int64), "kills": np.array(kills, np.int64)}
