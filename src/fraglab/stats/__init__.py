"""Intervals, tests, Pareto measures and verdicts."""
