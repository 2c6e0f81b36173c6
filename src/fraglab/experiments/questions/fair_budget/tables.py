"""The rows of the longer runs, beside those of the main study."""

from fraglab.experiments.questions.fair_budget import runs as own
from fraglab.experiments.questions.tables import front_rows, main_fronts
from fraglab.settings import Study
from fraglab.study.rows import Source


def sources(study: Study) -> list[Source]:
    return [*main_fronts(study), *(Source(each, front_rows) for each in own.conditions(study))]
