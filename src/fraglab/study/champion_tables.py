"""The rows that a run of the evolution strategy gives."""

import numpy as np
import pandas as pd

from fraglab.study.conditions import Condition
from fraglab.study.controllers import entry_name, recipe_entry
from fraglab.study.rows import Chunks, Runs, prefixed, single_values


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
