"""The rows that a run of shooting gives."""

import pandas as pd

from fraglab.study.conditions import Condition
from fraglab.study.controllers import entry_name, recipe_entry
from fraglab.study.front_tables import (
    front_members,
    learning_curves,
    run_summary,
    training_front,
)
from fraglab.study.rows import Chunks, Runs


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    yield recipe_entry(condition)
    for run, arrays in runs:
        labels = {**condition.labels, "run": run}
        members = front_members(labels, arrays)
        summary = run_summary(labels, arrays) | {
            "test_damage": members["test_damage"].iloc[0],
            "initial_test_damage": arrays["leader_test_damage"][0],
        }
        yield "shooting_runs", pd.DataFrame([summary])
        yield "shooting_fronts", members
        yield "shooting_training_fronts", training_front(labels, arrays)
        yield "shooting_curves", learning_curves(labels, arrays)
        yield entry_name(condition, run), arrays["genomes"]
