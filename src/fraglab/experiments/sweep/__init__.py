"""A user's sweep: the study in every combination of some settings."""

from fraglab.study.experiment import Experiment

SWEEP = Experiment(__name__, "The sweep", stage="sweep")
