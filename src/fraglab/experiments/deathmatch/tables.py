"""The rows that a run of the deathmatch gives, and those of its explorers."""

from typing import Any

import numpy as np
import pandas as pd

from fraglab.stats.pareto import hypervolume
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.controllers import entry_name, recipe_entry
from fraglab.study.front_tables import (
    front_members,
    learning_curves,
    run_summary,
    training_front,
)
from fraglab.study.rows import Chunks, Runs, prefixed, ratio

BEHAVIOURS = ("explore", "follow", "shoot")


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    yield recipe_entry(condition)
    for run, arrays in runs:
        seconds = condition.parameters["task"]["seconds"]
        labels = {**condition.labels, "run": run, "match_seconds": seconds}
        members = front_members(labels, arrays).assign(
            test_damage_survival_corr=_correlation(arrays["test_damage"], arrays["test_survival"]),
            test_kill_share=(arrays["test_kills"] > 0).mean(axis=1),
            **_behaviour_shares(arrays),
        )
        initial = front_members(labels, prefixed(arrays, "initial_"))
        volumes = {"hypervolume": hypervolume(members), "initial_hypervolume": hypervolume(initial)}
        yield "deathmatch_runs", pd.DataFrame([run_summary(labels, arrays) | volumes])
        yield "deathmatch_fronts", members
        yield "deathmatch_training_fronts", training_front(labels, arrays)
        yield "deathmatch_initial_fronts", initial
        yield "deathmatch_curves", learning_curves(labels, arrays)
        if "usage" in arrays:
            yield "deathmatch_usage", _usage(arrays["usage"]).assign(**labels)
        yield entry_name(condition, run), arrays["genomes"]


def _correlation(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    x, y = (each - each.mean(axis=1, keepdims=True, dtype=np.float64) for each in (first, second))
    return ratio((x * y).sum(axis=1), np.sqrt((x * x).sum(axis=1) * (y * y).sum(axis=1)), 0.0)


def _behaviour_shares(arrays: Arrays) -> dict[str, Any]:
    shares = np.full((len(arrays["genomes"]), len(BEHAVIOURS)), np.nan)
    if "usage" in arrays:
        counts = arrays["usage"].sum(axis=(1, 2, 3))
        shares = counts / counts.sum(axis=1, keepdims=True)
    return {f"{name}_share": share for name, share in zip(BEHAVIOURS, shares.T, strict=True)}


def _usage(usage: np.ndarray) -> pd.DataFrame:
    situations = pd.MultiIndex.from_product(
        [*[(False, True)] * 3, BEHAVIOURS],
        names=["enemy_in_sight", "being_damaged", "low_health", "behaviour"],
    )
    return pd.DataFrame({"decisions": usage.sum(axis=0).ravel()}, situations).reset_index()


def best_explorer(condition: Condition, runs: Runs) -> Chunks:
    for run, arrays in runs:
        rows = pd.DataFrame({name: array for name, array in arrays.items() if array.ndim == 1})
        chosen = rows.index == arrays["chosen"]
        yield "deathmatch_explorers", rows.assign(run=run, candidate=rows.index, chosen=chosen)
