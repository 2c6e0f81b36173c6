"""Its rows of the table `question_retests`."""

from fraglab.experiments.questions.switching import runs as own
from fraglab.experiments.questions.tables import retest_rows
from fraglab.settings import Study
from fraglab.study.rows import Source


def sources(study: Study) -> list[Source]:
    return [Source(each, retest_rows) for each in own.conditions(study)]
