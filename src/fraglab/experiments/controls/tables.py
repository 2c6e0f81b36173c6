"""The rows that the positive controls give."""

import pandas as pd

from fraglab.results.columns import ESTIMATE, MAP, RUN, RUNS, Column, Table, score_columns
from fraglab.study.conditions import Condition
from fraglab.study.rows import Chunks, Runs, single_values

TABLES = {
    "control_runs": Table(
        "controls",
        "The positive controls, one row a run. Scores that a control's task lacks are empty.",
        (
            Column("experiment", "", "The experiment whose task it plays"),
            *(MAP, RUN),
            Column("test_fitness", "", "Equation 1 or 2: mean on test episodes"),
            *score_columns("test_{}", "coverage wall_hits items damage hit_ratio"),
        ),
    ),
    "controls": Table(
        None,
        "Each positive control beside the evolved champions of the same task. The estimate is the "
        "control's mean test score. Explorers are those of the highest forget factor.",
        (
            Column("control", "", "scripted tour, scripted path follower or constructed shooter"),
            Column("experiment", "", "The experiment whose task it plays"),
            MAP,
            Column("score", "", "A test score of that experiment's tables"),
            *(*ESTIMATE, RUNS),
            Column("evolved", "that of the score", "The mean of the evolved champions"),
            Column("best_evolved", "that of the score", "That of the best run on selection seeds"),
        ),
    ),
}


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    rows = [{**condition.labels, "run": run, **single_values(arrays)} for run, arrays in runs]
    yield "control_runs", pd.DataFrame(rows).reindex(columns=TABLES["control_runs"].names)
