"""A Sarsa cell at another skill than the calibrated one, played only if there is such a level.

That is not known until the calibration has run, by when the workflow has planned its jobs.
"""

from dataclasses import replace

from fraglab.experiments.sarsa import runs as sarsa
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.games import SKILLS

BLOCK = sarsa.BLOCK
NAME = "questions.skill_step"


def guarded(cell: Condition) -> Condition:
    """Wrap a cell that steps from the calibrated skill. Any other condition stays as it is."""
    steps = "calibration" in cell.upstream and cell.parameters["skill_offset"]
    return replace(cell, experiment=NAME) if steps else cell


def unguarded(condition: Condition) -> Condition:
    return replace(condition, experiment="sarsa") if condition.experiment == NAME else condition


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return the cell's own game, or nothing."""
    if int(upstream["calibration"]["skill"]) + condition.parameters["skill_offset"] not in SKILLS:
        return {}
    return sarsa.simulate(unguarded(condition), run, upstream)
