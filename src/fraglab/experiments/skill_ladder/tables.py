"""The rows that the stock bots' duels give."""

import numpy as np
import pandas as pd

from fraglab.results.columns import RUN, Column, Table
from fraglab.study.conditions import Condition
from fraglab.study.rows import Chunks, Runs

TABLES = {
    "skill_ladder": Table(
        "skill_ladder",
        "Duels of each stock skill against the one two below, one row a duel.",
        (
            Column("skill", "", "Skill of the stronger stock bot"),
            Column("opponent_skill", "", "Skill of the weaker one"),
            RUN,
            Column("kills", "kills", "Kills by the stronger bot"),
            Column("opponent_kills", "kills", "Kills by the weaker bot"),
        ),
    ),
}


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    names = ["skill", "opponent_skill", "kills", "opponent_kills"]
    for run, arrays in runs:
        duels = pd.DataFrame(np.hstack([arrays["skills"], arrays["kills"]]), columns=names)
        yield "skill_ladder", duels.assign(run=run)
