"""Scripted bots, which say what a score means."""

from fraglab.experiments.controls import runs
from fraglab.study.experiment import Experiment, Kind

CONTROLS = Experiment(
    __name__,
    "Yardsticks",
    {"controls": Kind(runs.simulate, runs.conditions, block=10)},
    runs_with=("exploration", "path_following", "shooting", "deathmatch", "sarsa"),
)
