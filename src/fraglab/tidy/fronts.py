"""The tables of shooting and deathmatch."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from fraglab.tidy.controllers import entry_name, recipe_entry
from fraglab.tidy.rows import prefixed, ratio, single_values

if TYPE_CHECKING:
    from fraglab.experiments.base import Arrays, Condition
    from fraglab.tidy import Chunks, Runs

BEHAVIOURS = ("explore", "follow", "shoot")

# These are means over part of an episode, so an episode counts by the size of that part.
_WEIGHTS = {
    "shot_distance": "shots",
    "speed_with_enemy": "enemy_share",
    "turn_rate_with_enemy": "enemy_share",
}


def shooting(condition: Condition, runs: Runs) -> Chunks:
    yield recipe_entry(condition)
    for run, arrays in runs:
        labels = {**condition.labels, "run": run}
        members = front_members(labels, arrays)
        summary = _summary(labels, arrays) | {
            "test_damage": members["test_damage"].iloc[0],
            "initial_test_damage": arrays["leader_test_damage"][0],
        }
        yield "shooting_runs", pd.DataFrame([summary])
        yield "shooting_fronts", members
        yield "shooting_training_fronts", _training_front(labels, arrays)
        yield "shooting_curves", _curves(labels, arrays)
        yield entry_name(condition, run), arrays["genomes"]


def deathmatch(condition: Condition, runs: Runs) -> Chunks:
    yield recipe_entry(condition)
    for run, arrays in runs:
        labels = {**condition.labels, "run": run}
        members = front_members(labels, arrays).assign(
            test_damage_survival_corr=_correlation(arrays["test_damage"], arrays["test_survival"]),
            test_kill_share=(arrays["test_kills"] > 0).mean(axis=1),
            **_behaviour_shares(arrays),
        )
        yield "deathmatch_runs", pd.DataFrame([_summary(labels, arrays)])
        yield "deathmatch_fronts", members
        yield "deathmatch_training_fronts", _training_front(labels, arrays)
        yield "deathmatch_initial_fronts", front_members(labels, prefixed(arrays, "initial_"))
        yield "deathmatch_curves", _curves(labels, arrays)
        if "usage" in arrays:
            yield "deathmatch_usage", _usage(arrays["usage"]).assign(**labels)
        yield entry_name(condition, run), arrays["genomes"]


def front_members(labels: Mapping[str, Any], arrays: Arrays) -> pd.DataFrame:
    """One row a member: its training scores, and each other score's mean and deviation."""
    columns = {**labels, "member": np.arange(len(arrays["test_damage"]))}
    for name in prefixed(arrays, "best_train_"):
        columns[f"train_{name}"] = arrays[f"train_{name}"]
    for stream in ("select_", "test_"):
        scores = {
            name: episodes.astype(np.float64)
            for name, episodes in prefixed(arrays, stream).items()
            if episodes.ndim == 2
        }
        for name, episodes in scores.items():
            weights = scores[_WEIGHTS[name]] if name in _WEIGHTS else np.ones_like(episodes)
            columns[stream + name] = ratio((episodes * weights).sum(axis=1), weights.sum(axis=1))
            columns[f"{stream}{name}_sd"] = episodes.std(axis=1, ddof=int(episodes.shape[1] > 1))
    return pd.DataFrame(columns)


def _training_front(labels: Mapping[str, Any], arrays: Arrays) -> pd.DataFrame:
    return pd.DataFrame(prefixed(arrays, "training_front_")).add_prefix("train_").assign(**labels)


def _summary(labels: Mapping[str, Any], arrays: Arrays) -> dict[str, Any]:
    return {
        **labels,
        **single_values(arrays),
        "front_size": len(arrays["genomes"]),
        "train_front_size": arrays["train_front_size"][-1],
    }


def _curves(labels: Mapping[str, Any], arrays: Arrays) -> pd.DataFrame:
    names = [name for name in arrays if name.startswith(("best_train_", "mean_train_"))]
    training = pd.DataFrame({name: arrays[name] for name in [*names, "train_front_size"]})
    tests = pd.DataFrame(prefixed(arrays, "leader_test_"), index=arrays["checkpoints"])
    curves = training.join(tests.add_prefix("leader_test_"))
    return curves.assign(generation=curves.index, **labels)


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
