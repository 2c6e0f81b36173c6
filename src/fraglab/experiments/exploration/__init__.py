"""Evolving explorers (van Hoorn et al.)."""

from fraglab.experiments.exploration import runs
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

EXPLORATION = Experiment(
    __name__,
    "Exploration",
    {"exploration": Kind(runs.simulate, runs.conditions, block=10, cost=costs.champion)},
    runs_with=("exploration",),
)
