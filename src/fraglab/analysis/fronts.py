"""Forwards to `fraglab.stats.pareto`."""

from fraglab.stats.pareto import hypervolumes

__all__ = ["hypervolumes"]
