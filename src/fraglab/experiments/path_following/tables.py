"""A run of path following gives the rows of any run of the evolution strategy."""

from fraglab.experiments.shared.champion_tables import tabulate

__all__ = ["tabulate"]
