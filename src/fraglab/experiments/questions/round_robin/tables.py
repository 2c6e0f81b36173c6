"""The kills in the duels of each pair."""

import numpy as np
import pandas as pd

from fraglab.experiments.questions.round_robin import runs as own
from fraglab.results.columns import RUN, Column, Table
from fraglab.settings import Study
from fraglab.study.conditions import Condition
from fraglab.study.rows import Chunks, Runs, Source

TABLES = {
    "question_duels": Table(
        "questions",
        "The round robin: one row for each run and ordered pair of players.",
        (
            Column("player", "", "hierarchical, monolithic, DRE-Bot or a stock skill"),
            Column("opponent", "", "The other player"),
            RUN,
            Column("kills", "kills", "By the player, in the run's duels of this pair"),
            Column("opponent_kills", "kills", "By the opponent, in the same duels"),
        ),
    ),
}


def duels(condition: Condition, runs: Runs) -> Chunks:
    a, b = np.nonzero(~np.eye(len(own.PLAYERS), dtype=bool))
    names = {"player": np.array(own.PLAYERS)[a], "opponent": np.array(own.PLAYERS)[b]}
    for run, arrays in runs:
        kills = {"kills": arrays["kills"][a, b], "opponent_kills": arrays["kills"][b, a]}
        yield "question_duels", pd.DataFrame({**names, "run": run, **kills})


def sources(study: Study) -> list[Source]:
    return [Source(each, duels) for each in own.conditions(study)]
