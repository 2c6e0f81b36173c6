"""A run of exploration gives the rows of any run of the evolution strategy."""

from fraglab.study.champion_tables import tabulate

__all__ = ["tabulate"]
