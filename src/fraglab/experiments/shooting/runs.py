"""Evolving a shooter for damage and hit ratio (van Hoorn et al., section III-C)."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from fraglab.evolve.nsga2 import front
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.fronts import evolve_front
from fraglab.study.recipes import Recipe, evolved_task, sub_controller
from fraglab.study.trial import Trial, trial_parameters

if TYPE_CHECKING:
    from fraglab.settings import Study

OBJECTIVES = ("damage", "hit_ratio")

# Claim S3 measures one population's front with the paper's noise and with little.
FRESH_EPISODES = {"noisy_front_size": 3, "steady_front_size": 50}


def task(study: Study, map_: str) -> Recipe:
    """Shoot a target that stands still, for equations 3 and 4."""
    seconds = study.shooting.seconds
    return evolved_task(study, "shoot", map_, seconds=seconds, slices=study.game.slices)


def condition(study: Study, runs: int) -> Condition:
    """The 21-14-3 network, which senses only the enemy slices."""
    section = study.shooting
    parameters = trial_parameters(study, task(study, section.map), sub_controller(study, "shoot"))
    parameters |= {"population": section.population, "generations": section.generations}
    return Condition("shooting", {}, parameters, runs)


def conditions(study: Study) -> list[Condition]:
    return [condition(study, study.shooting.runs)]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    trial = Trial(condition, run)
    first = trial.random_genomes(condition.parameters["population"])
    arrays = evolve_front(trial, first, condition.parameters["generations"], OBJECTIVES)
    columns = [trial.names.index(name) for name in OBJECTIVES]
    for name, episodes in FRESH_EPISODES.items():
        scores = trial.fresh(arrays["population"], episodes, trial.streams.generator("test", name))
        arrays[name] = np.array(len(front(scores[:, columns])), np.int64)
    return arrays
