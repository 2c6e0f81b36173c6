"""The rows of both arms, beside those of the runs that they continue."""

from fraglab.experiments.questions.tables import front_rows, main_fronts
from fraglab.experiments.questions.unfreezing import runs as own
from fraglab.settings import Study
from fraglab.study.rows import Source


def sources(study: Study) -> list[Source]:
    return [*main_fronts(study), *(Source(each, front_rows) for each in own.conditions(study))]
