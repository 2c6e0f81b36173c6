"""Evolving path followers (van Hoorn et al.)."""

from fraglab.experiments.path_following import runs
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

PATH_FOLLOWING = Experiment(
    __name__,
    "Path following",
    {"path_following": Kind(runs.simulate, runs.conditions, block=10, cost=costs.champion)},
    runs_with=("path_following",),
)
