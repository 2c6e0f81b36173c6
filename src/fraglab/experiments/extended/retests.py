"""A run's first controller, tested again with its task or its switching changed.

That controller is a champion, or a front's most damaging member. It keeps its own test seeds.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.exploration import runs as exploration
from fraglab.experiments.path_following import runs as path_following
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.trial import Trial

if TYPE_CHECKING:
    from fraglab.settings import Study

BLOCK = 50
SWITCHINGS = ("explore", "follow", "shoot", "random", "rule")


def switching(study: Study) -> list[Condition]:
    """The hierarchies' parts, under each alternative to the selector."""
    source = deathmatch.condition(study, "hierarchical", study.deathmatch.runs)
    hierarchy = source.parameters["controller"]
    cases = {name: {"controller": hierarchy | {"switching": name}} for name in SWITCHINGS}
    return [_retest(source, "hierarchical", "switching", cases)]


def other_games(study: Study) -> list[Condition]:
    """Both kinds of fighter, in their training game and in that game with one change."""
    from fraglab.settings.sections import MAX_OPPONENTS, MAX_SKILL  # Jobs are spared pydantic.

    section = study.deathmatch
    count, skill = section.opponents, section.opponent_skill
    trained = deathmatch.task(study, section.map)
    tasks = {"in the training game": trained}
    for task in (deathmatch.task(study, map_) for map_ in study.exploration.maps):
        if task != trained:
            tasks[f"on {task['map']['name']}"] = task
    for level in range(skill + 2, MAX_SKILL + 1, 2):
        tasks[f"against skill {level}"] = trained | {"opponents": [level] * count}
    if count + 2 <= MAX_OPPONENTS:
        tasks[f"against {count + 2} opponents"] = trained | {"opponents": [skill] * (count + 2)}
    cases = {name: {"task": task} for name, task in tasks.items()}
    return [
        _retest(deathmatch.condition(study, controller, section.runs), controller, "game", cases)
        for controller in ("hierarchical", "monolithic")
        if controller in section.controllers
    ]


def other_maps(study: Study) -> list[Condition]:
    """Each map's explorers and path followers, on every map."""
    explorers, forget = exploration.conditions(study), max(study.exploration.forget)
    sources = {
        "exploration": [c for c in explorers if c.labels["forget"] == forget],
        "path_following": path_following.conditions(study),
    }
    retests = []
    for name, controller in (("exploration", "explorer"), ("path_following", "path follower")):
        cases = {str(c.labels["map"]): {"task": c.parameters["task"]} for c in sources[name]}
        if name in study.experiments and len(cases) > 1:
            retests += [_retest(source, controller, "map", cases) for source in sources[name]]
    return retests


def _retest(source: Condition, controller: str, changed: str, cases: dict[str, Any]) -> Condition:
    trained_on = source.parameters["task"]["map"]["name"]
    labels = {"controller": controller, "trained_on": trained_on, "changed": changed}
    parameters = {"cases": list(cases), "changes": list(cases.values())}
    return Condition("questions.retests", labels, parameters, source.runs, {"source": source})


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return each mean test score, by case."""
    source, genome = condition.upstream["source"], upstream["source"]["genomes"][0]
    means = []
    for change in condition.parameters["changes"]:
        trial = Trial(replace(source, parameters=source.parameters | change), run)
        means.append(trial.test_mean(genome))
    return trial.named("test", np.array(means))
