"""Evolving shooters (van Hoorn et al.)."""

from fraglab.experiments.shooting import runs
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

SHOOTING = Experiment(
    __name__,
    "Shooting",
    {"shooting": Kind(runs.simulate, runs.conditions, block=5, cost=costs.front)},
    runs_with=("shooting",),
)
