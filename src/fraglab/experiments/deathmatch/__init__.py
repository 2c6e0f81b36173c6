"""Evolving the hierarchy and its monolithic rival (van Hoorn et al.)."""

from fraglab.experiments.deathmatch import best_explorer, runs
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

DEATHMATCH = Experiment(
    __name__,
    "Deathmatch",
    {
        "deathmatch": Kind(runs.simulate, runs.conditions, cost=costs.front),
        "best_explorer": Kind(
            best_explorer.simulate,
            best_explorer.conditions,
            block=3,
            cost=lambda each: costs.champion(each).times(each.parameters["candidates"]),
        ),
    },
    runs_with=("deathmatch",),
)
