"""The tables of exploration and path following."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from fraglab.columns import TABLES
from fraglab.tidy.controllers import entry_name, recipe_entry
from fraglab.tidy.rows import prefixed, single_values

if TYPE_CHECKING:
    from fraglab.experiments.base import Condition
    from fraglab.tidy import Chunks, Runs


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    yield recipe_entry(condition)
    for run, arrays in runs:
        labels = {**condition.labels, "run": run}
        leader = prefixed(arrays, "leader_test_")
        row = {
            **labels,
            **single_values(arrays),
            **{
                stream + name: episodes.mean(dtype=np.float64)
                for stream in ("select_", "test_")
                for name, episodes in prefixed(arrays, stream).items()
                if episodes.ndim
            },
            **{f"initial_test_{name}": curve[0] for name, curve in leader.items()},
        }
        curves = {
            **labels,
            "generation": np.arange(len(arrays["best_train_fitness"])),
            "best_train_fitness": arrays["best_train_fitness"],
            "mean_train_fitness": arrays["mean_train_fitness"],
            **{f"test_{name}": curve for name, curve in leader.items()},
        }
        yield f"{condition.experiment}_runs", pd.DataFrame([row])
        yield f"{condition.experiment}_curves", pd.DataFrame(curves)
        yield entry_name(condition, run), arrays["genomes"]


def best_explorer(condition: Condition, runs: Runs) -> Chunks:
    for run, arrays in runs:
        rows = pd.DataFrame({name: array for name, array in arrays.items() if array.ndim == 1})
        chosen = rows.index == arrays["chosen"]
        yield "deathmatch_explorers", rows.assign(run=run, candidate=rows.index, chosen=chosen)


def controls(condition: Condition, runs: Runs) -> Chunks:
    rows = [{**condition.labels, "run": run, **single_values(arrays)} for run, arrays in runs]
    yield "control_runs", pd.DataFrame(rows).reindex(columns=TABLES["control_runs"].names)
