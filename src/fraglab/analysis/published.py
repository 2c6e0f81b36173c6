"""Forwards to `fraglab.experiments.sarsa.published`."""

from fraglab.experiments.sarsa.published import DEATHS, games

__all__ = ["DEATHS", "games"]
