"""Decorators that give a function of `claims.py` its role in the analysis."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

import pandas as pd

Function = TypeVar("Function", bound=Callable[..., Any])

Described = Iterator[tuple[str, str, pd.Series]]
"""A subject, a quantity, and the quantity's value in each run."""


class Contest(NamedTuple):
    """Two bots' scores in the same runs. In a working simulator the subject's are the higher."""

    subject: str
    baseline: str
    score: str
    own: pd.Series
    other: pd.Series


def measure(claim: str, **arguments: Any) -> Callable[[Function], Function]:
    """The function measures this claim, and returns a `Finding`.

    It gets the `Evidence`, then the map's name if the claim is judged per map, then `arguments`.
    """
    return _role("measure", claim, arguments)


def single_runs(claim: str, **arguments: Any) -> Callable[[Function], Function]:
    """The function says of each run, or pair of runs, whether it shows what the paper saw.

    It gets the arguments of a measure, and returns an array of truth values.
    """
    return _role("single_runs", claim, arguments)


def review(experiment: str) -> Callable[[Function], Function]:
    """The function has the last word on every finding about this experiment.

    It gets the `Evidence`, the claim and its `Finding`, and returns a `Finding` or raises `NotRun`.
    """
    return _role("review", experiment, {})


def description(topic: str) -> Callable[[Function], Function]:
    """The function yields rows of the table `descriptions`, as `Described`."""
    return _role("description", topic, {})


def learning_check(experiment: str) -> Callable[[Function], Function]:
    """The function yields rows of the table `learning_checks`, each as a `Contest`."""
    return _role("learning_check", experiment, {})


def main_scores(experiment: str) -> Callable[[Function], Function]:
    """The function yields, as `Described`, the scores by which a sweep is summed up."""
    return _role("main_scores", experiment, {})


def answer(function: Function) -> Function:
    """The function yields an open question's rows of the table `answers`, each as an `Estimate`."""
    return _role("answer", "", {})(function)


def in_pairs(first: pd.Series, second: pd.Series) -> tuple[pd.Series, pd.Series]:
    """Two conditions' values, each indexed by run, for the runs that both have."""
    return first.align(second, join="inner")


def by_condition(subject: str, runs: pd.DataFrame, labels: list[str], scores: str) -> Described:
    """Describe each condition by these columns, naming only the labels that differ among them."""
    varied = [label for label in labels if runs[label].nunique() > 1]
    for values, own in runs.groupby(varied, sort=False) if varied else [((), runs)]:
        named = (f"{label} {value}" for label, value in zip(varied, values, strict=True))
        yield from columns_of(", ".join([subject, *named]), own, scores)


def columns_of(subject: str, runs: pd.DataFrame, quantities: str) -> Described:
    """Describe a subject by the columns that `quantities` names, with spaces between them."""
    for quantity in quantities.split():
        yield subject, quantity, runs[quantity]


def against_baselines(subject: str, runs: pd.DataFrame, score: str) -> Iterator[Contest]:
    """Set evolved champions against their generation 0, and against a bot that stands still."""
    for baseline, prefix in (("generation 0", "initial"), ("standing still", "still")):
        yield Contest(
            subject, baseline, score, runs[f"test_{score}"], runs[f"{prefix}_test_{score}"]
        )


def _role(role: str, name: str, arguments: dict[str, Any]) -> Callable[[Function], Function]:
    def mark(function: Function) -> Function:
        roles = vars(function).setdefault("roles", {})
        roles.setdefault(role, []).append((name, partial(function, **arguments)))
        return function

    return mark
