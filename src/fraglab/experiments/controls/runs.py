"""Positive controls: what a scripted bot scores on the evolved bots' tasks.

They show what the simulator allows. A reader can then tell whether a low evolved score is the fault
of the search or a limit of the simulator.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from fraglab.agents.hierarchy import shapes
from fraglab.experiments.controls import scripted
from fraglab.experiments.exploration import runs as exploration
from fraglab.experiments.path_following import runs as path_following
from fraglab.experiments.shooting import runs as shooting
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.recipes import (
    Recipe,
    build_controller,
    build_task,
    elman,
)
from fraglab.study.trial import episode_mean
from fraglab.tasks.episodes import evaluate
from fraglab.tasks.rules import Body
from fraglab.tasks.task import Task

if TYPE_CHECKING:
    from fraglab.settings import Study

BLOCK = 10  # also the most runs: nothing is searched for, so runs differ by their episodes alone

_SCRIPTS = {"exploration": scripted.tour_nodes, "path_following": scripted.follow_waypoints}


def conditions(study: Study) -> list[Condition]:
    """One for each map of each of the three experiments that the study runs."""
    forget = max(study.exploration.forget)
    tasks = {
        "exploration": [exploration.task(study, map_, forget) for map_ in study.exploration.maps],
        "path_following": [path_following.task(study, map_) for map_ in study.path_following.maps],
        "shooting": [shooting.task(study, study.shooting.map)],
    }
    return [
        _condition(study, name, task) for name in study.experiments for task in tasks.get(name, [])
    ]


def _condition(study: Study, experiment: str, task: Recipe) -> Condition:
    parameters = {"seed": study.seed, "task": task, "test_episodes": study.evolution.test_episodes}
    if experiment == "shooting":
        inputs, hidden, outputs = shapes(study.game.slices)["shoot"]  # always the paper's network
        parameters["controller"] = elman(inputs - 1, hidden, outputs)
    labels = {"experiment": experiment, "map": task["map"]["name"]}
    return Condition("controls", labels, parameters, min(getattr(study, experiment).runs, BLOCK))


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return each mean test score."""
    parameters, recipe = condition.parameters, condition.parameters["task"]
    task, body = build_task(recipe), Body(**recipe["body"])
    seeds = condition.streams(run).test(parameters["test_episodes"])
    if script := _SCRIPTS.get(str(condition.labels["experiment"])):
        scores = np.array([[_play(task, body, script, seed) for seed in seeds]])
    else:
        genome = scripted.shooter_weights(recipe["slices"], body)
        scores = evaluate(task, build_controller(parameters["controller"]), [genome], [seeds])
    means = zip(task.score_names, episode_mean(scores)[0], strict=True)
    return {f"test_{name}": np.array(mean) for name, mean in means}


def _play(task: Task, body: Body, script: scripted.Script, seed: int) -> np.ndarray:
    task.reset(seed)
    actions = script(task, body)
    while not task.step(next(actions)):
        pass
    return task.score()
