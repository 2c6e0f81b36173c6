"""Duels between the stock bots, which check that a higher skill wins."""

from fraglab.experiments.skill_ladder import runs
from fraglab.study.experiment import Experiment, Kind

SKILL_LADDER = Experiment(
    __name__,
    "Skill ladder",
    {"skill_ladder": Kind(runs.simulate, runs.conditions, block=50)},
    runs_with=("deathmatch", "sarsa"),
)
