"""Forwards to `fraglab.experiments.sarsa.analysis`."""

from fraglab.experiments.sarsa.analysis import anova

__all__ = ["anova"]
