"""The monolithic network, given as many decisions as the hierarchy and its parts used."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.fronts import evolve_front
from fraglab.study.trial import Trial

if TYPE_CHECKING:
    from fraglab.settings import Study


def conditions(study: Study) -> list[Condition]:
    runs = min(study.deathmatch.runs, study.extended.runs)
    parameters = deathmatch.condition(study, "monolithic", runs).parameters
    upstream = {"hierarchy": deathmatch.condition(study, "hierarchical", runs)}
    labels: dict[str, str | int | float] = {"controller": "fair_monolithic"}
    return [Condition("questions.fair_budget", labels, parameters, runs, upstream)]


def decisions_used(run: Mapping[str, np.ndarray]) -> int:
    """What it took to train and select a run's front, and any parts that it was given."""
    return int(run["train_decisions"] + run["select_decisions"] + run.get("upstream_decisions", 0))


def generations_for(budget: int, episode_decisions: int, parameters: Mapping[str, Any]) -> int:
    """The fewest generations with which `evolve_front` uses at least `budget` decisions."""
    population = parameters["population"] * episode_decisions
    fixed = population * (parameters["episodes"] + parameters["select_episodes"])
    each = population * parameters["episodes"] * (2 if parameters["rescore_parents"] else 1)
    return max(0, (budget - fixed + each - 1) // each)


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    trial, parameters = Trial(condition, run), condition.parameters
    budget = decisions_used(upstream["hierarchy"])
    generations = generations_for(budget, trial.task.n_decisions, parameters)
    first = trial.random_genomes(parameters["population"])
    return evolve_front(trial, first, generations, deathmatch.OBJECTIVES)
