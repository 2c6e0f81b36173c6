"""The rows that a run of NSGA-II gives."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from fraglab.stats.intervals import ratio
from fraglab.study.conditions import Arrays
from fraglab.study.rows import prefixed, single_values

# These are means over part of an episode, so an episode counts by the size of that part.
_WEIGHTS = {
    "shot_distance": "shots",
    "speed_with_enemy": "enemy_share",
    "turn_rate_with_enemy": "enemy_share",
}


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


def training_front(labels: Mapping[str, Any], arrays: Arrays) -> pd.DataFrame:
    return pd.DataFrame(prefixed(arrays, "training_front_")).add_prefix("train_").assign(**labels)


def run_summary(labels: Mapping[str, Any], arrays: Arrays) -> dict[str, Any]:
    return {
        **labels,
        **single_values(arrays),
        "front_size": len(arrays["genomes"]),
        "train_front_size": arrays["train_front_size"][-1],
    }


def learning_curves(labels: Mapping[str, Any], arrays: Arrays) -> pd.DataFrame:
    names = [name for name in arrays if name.startswith(("best_train_", "mean_train_"))]
    training = pd.DataFrame({name: arrays[name] for name in [*names, "train_front_size"]})
    tests = pd.DataFrame(prefixed(arrays, "leader_test_"), index=arrays["checkpoints"])
    curves = training.join(tests.add_prefix("leader_test_"))
    return curves.assign(generation=curves.index, **labels)
