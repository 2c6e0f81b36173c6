"""A check of the learner: at gamma = 0, every lambda must play the same game from one seed."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from fraglab.experiments.sarsa import runs as sarsa
from fraglab.study import games
from fraglab.study.conditions import Arrays, Condition, Upstream

if TYPE_CHECKING:
    from fraglab.settings import Study

RUNS = 5

as_played = sarsa.as_played


def conditions(study: Study) -> list[Condition]:
    """One block of runs, if the grid has gamma = 0 and more than one lambda."""
    cells = [cell for cell in sarsa.conditions(study) if cell.labels.get("gamma") == 0]
    if len(cells) < 2:
        return []
    parameters = cells[0].parameters | {"lambda": list(study.sarsa.lambda_)}
    runs = min(RUNS, study.sarsa.runs)
    return [
        replace(cells[0], experiment="lambda_check", labels={}, parameters=parameters, runs=runs)
    ]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return each score, by lambda."""
    parameters, skill = condition.parameters, sarsa.opponent_skill(condition, upstream)
    game = games.against(parameters["task"], parameters["opponents"], skill)
    seed = condition.streams(run).test(1)[0]
    return games.outcomes(
        games.play(game, parameters["controller"] | {"lambda_": lambda_}, seed)
        for lambda_ in parameters["lambda"]
    )
