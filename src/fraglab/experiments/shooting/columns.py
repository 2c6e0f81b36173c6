"""The tables of shooting."""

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
