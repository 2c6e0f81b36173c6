"""The rows that the stock bots' duels give."""

import numpy as np
import pandas as pd

from fraglab.study.conditions import Condition
from fraglab.study.rows import Chunks, Runs


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    names = ["skill", "opponent_skill", "kills", "opponent_kills"]
    for run, arrays in runs:
        duels = pd.DataFrame(np.hstack([arrays["skills"], arrays["kills"]]), columns=names)
        yield "skill_ladder", duels.assign(run=run)
