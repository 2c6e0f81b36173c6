"""The sweep over the two parameters that the second paper held fixed."""

from dataclasses import replace

from fraglab.experiments.questions import grids
from fraglab.settings import Study
from fraglab.study.conditions import Condition

ALPHAS, EPSILONS = (0.02, 0.2, 0.6), (0.05, 0.2, 0.5)


def conditions(study: Study) -> list[Condition]:
    """Each pair of values at the middle cell of the grid, on the seeds of that cell."""
    runs = min(study.sarsa.runs, study.extended.sweep_games)
    return [
        replace(grids.middle_cell(study, alpha=alpha, epsilon=epsilon), runs=runs)
        for alpha in ALPHAS
        for epsilon in EPSILONS
    ]
