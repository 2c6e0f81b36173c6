"""The rows that a run of shooting gives."""

import pandas as pd

from fraglab.results.columns import (
    ALL_STREAMS,
    BASELINES,
    COSTS,
    FRONT_SIZE,
    GENERATION,
    MEMBER,
    RUN,
    TRAIN_FRONT_SIZE,
    TRAINING_CURVE,
    Column,
    Table,
    score_columns,
)
from fraglab.study.conditions import Condition
from fraglab.study.controllers import entry_name, recipe_entry
from fraglab.study.front_tables import front_members, learning_curves, run_summary, training_front
from fraglab.study.rows import Chunks, Runs

TABLES = {
    "shooting_runs": Table(
        "shooting",
        "One row a run. Its champion is the front's most damaging member on selection seeds.",
        (
            *(RUN, FRONT_SIZE, TRAIN_FRONT_SIZE),
            Column("noisy_front_size", "members", "Last population's front on 3 fresh episodes"),
            Column("steady_front_size", "members", "Last population's front on 50 fresh episodes"),
            *score_columns("test_{} " + BASELINES, "damage"),
            *COSTS,
        ),
    ),
    "shooting_fronts": Table(
        "shooting",
        "One row a member of each run's front, the most damaging on selection seeds first.",
        (
            *(RUN, MEMBER),
            *score_columns(ALL_STREAMS + " test_{}_sd", "damage hit_ratio"),
            *score_columns("test_{}", "kills shots speed turn_rate shot_distance"),
        ),
    ),
    "shooting_training_fronts": Table(
        "shooting",
        "The distinct points of each run's last front by training scores.",
        (RUN, *score_columns("train_{}", "damage hit_ratio")),
    ),
    "shooting_curves": Table(
        "shooting",
        "One row a generation of each run; test scores every 20th generation and at the last.",
        (
            *(RUN, GENERATION, TRAIN_FRONT_SIZE),
            *score_columns(TRAINING_CURVE + " leader_test_{}", "damage hit_ratio"),
        ),
    ),
}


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
