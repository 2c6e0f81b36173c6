"""The rows of the harder games, beside those of the paper's game."""

from fraglab.experiments.questions.harder_games import runs as own
from fraglab.experiments.questions.tables import grid_rows, main_games
from fraglab.settings import Study
from fraglab.study.rows import Source


def sources(study: Study) -> list[Source]:
    return [*main_games(study), *(Source(each, grid_rows) for each in own.conditions(study))]
