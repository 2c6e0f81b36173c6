"""The rows that the positive controls give."""

import pandas as pd

from fraglab.study.conditions import Condition
from fraglab.study.registry import TABLES
from fraglab.study.rows import Chunks, Runs, single_values


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    rows = [{**condition.labels, "run": run, **single_values(arrays)} for run, arrays in runs]
    yield "control_runs", pd.DataFrame(rows).reindex(columns=TABLES["control_runs"].names)
