"""The games of the sweep over alpha and epsilon."""

import pandas as pd

from fraglab.experiments.questions.alpha_epsilon import runs as own
from fraglab.results.columns import CAPPED, GAME, RUN, Column, Table
from fraglab.settings import Study
from fraglab.study import registry
from fraglab.study.conditions import Condition
from fraglab.study.rows import Chunks, Runs, Source

TABLES = {
    "question_rates": Table(
        "questions",
        "The sweep over alpha and epsilon, at the middle cell of the grid; one row a game.",
        (
            Column("alpha", "", "Learning rate"),
            Column("epsilon", "", "Chance of a random action"),
            *(RUN, *GAME, CAPPED),
        ),
    ),
}


def rates(condition: Condition, runs: Runs) -> Chunks:
    learner = condition.parameters["controller"]
    for name, games in registry.tabulate(condition, runs):
        if name == "sarsa_games" and isinstance(games, pd.DataFrame):
            yield "question_rates", games.assign(alpha=learner["alpha"], epsilon=learner["epsilon"])


def sources(study: Study) -> list[Source]:
    return [Source(each, rates) for each in own.conditions(study)]
