"""The grid on the larger map, against twice the opponents, and over ten times the deaths."""

from fraglab.experiments.questions import grids
from fraglab.settings import Study
from fraglab.settings.sections import MAX_OPPONENTS
from fraglab.study.conditions import Condition


def conditions(study: Study) -> list[Condition]:
    opponents, deaths = min(2 * study.sarsa.opponents, MAX_OPPONENTS), 10 * study.sarsa.deaths
    return [
        grids.grid("map", "on trite", grids.cells(study, map="trite")),
        grids.grid(
            "opponents", f"against {opponents} opponents", grids.cells(study, opponents=opponents)
        ),
        grids.grid("deaths", f"over {deaths:,} deaths", grids.cells(study, deaths=deaths)),
    ]
