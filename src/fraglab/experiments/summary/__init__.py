"""The verdicts and checks that draw on every experiment."""

from fraglab.study.experiment import Experiment

SUMMARY = Experiment(__name__, "Summary")
