"""The first paper's worlds: an orthogonal design, in which all readings vary together."""

from functools import reduce
from typing import NamedTuple

from fraglab.experiments.worlds.readings import has_worlds, readings
from fraglab.settings import Study, vary
from fraglab.settings.keys import merged, nested
from fraglab.study import registry
from fraglab.study.conditions import Condition
from fraglab.study.variants import cut


class World(NamedTuple):
    """One world of the design, with the value of each reading and the conditions that it plays."""

    name: str
    values: dict[str, str]
    conditions: list[Condition]


def matrix(size: int) -> list[list[int]]:
    """Plackett and Burman's design by Paley's construction: a row a world and a column a reading.

    The first row is all zeros. The second has a 1 at each square modulo `size - 1`, and each later
    row is the one before it, turned one place to the right.
    """
    columns = range(size - 1)
    squares = {column**2 % len(columns) for column in columns}
    turned = (
        [int((column - row) % len(columns) in squares) for column in columns] for row in columns
    )
    return [[0 for _ in columns], *turned]


def worlds(study: Study) -> list[World]:
    """Every world, with all conditions of the first paper's experiments that the study runs."""
    if not has_worlds(study, "van_hoorn"):
        return []
    section = study.extended.van_hoorn
    # A reading with one value takes no column of the design.
    open_ = sorted(readings(study, "van_hoorn"), key=lambda reading: len(reading.values) == 1)
    values, studies = {}, {}
    for number, row in enumerate(matrix(section.worlds), start=1):
        name = f"world-{number:02d}"
        values[name] = {
            reading.name: list(reading.values)[row[column] if len(reading.values) > 1 else 0]
            for column, reading in enumerate(open_)
        }
        changes = (nested(each.values[values[name][each.name]]) for each in open_)
        studies[name] = cut(vary(study, reduce(merged, changes, {}), f"the world {name}"))
    cheapest = sorted(studies, key=lambda name: _decisions(studies[name]))
    with_two_objectives = cheapest[: section.two_objective_worlds]
    return [
        World(name, values[name], _conditions(varied, name in with_two_objectives))
        for name, varied in studies.items()
    ]


def _conditions(study: Study, two_objectives: bool) -> list[Condition]:
    return [
        condition
        for name in study.experiments
        if name != "sarsa"
        for condition in registry.runs_module(name).conditions(study)
        if two_objectives or condition.labels.get("controller") != "two_objectives"
    ]


def _decisions(study: Study) -> float:
    """The decisions that one run of the deathmatch takes to train, which is most of its cost."""
    fights, evolution = study.deathmatch, study.evolution
    evaluations = fights.population * fights.generations * (1 + evolution.rescore_parents)
    return evaluations * evolution.episodes * fights.seconds / study.game.decision_period
