"""The papers' figures and tables that define their bots, and rest on no run."""

from fraglab.study.experiment import Experiment

DEFINITIONS = Experiment(__name__, "Definitions")
