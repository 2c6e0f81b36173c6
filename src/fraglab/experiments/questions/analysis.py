"""The table `answers`: the estimates that each open question's `claims.py` gives."""

from contextlib import suppress
from typing import Any

import pandas as pd

from fraglab.experiments.questions.contrasts import Estimate
from fraglab.experiments.questions.tables import TABLES
from fraglab.stats.comparison import holm
from fraglab.stats.evidence import Evidence, NotRun
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict
from fraglab.study import registry
from fraglab.study.results import StudyTables

HIGHER, LOWER = "higher", "lower"


def answers(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    """Every estimate of the study's questions for which the tables hold runs."""
    evidence, rows = Evidence(tables, seed), []
    for question in registry.folders(tables.study, "extended"):
        for _, estimates in registry.marked("answer", [question]):
            with suppress(NotRun):
                rows += [{"question": question.name, **_row(each)} for each in estimates(evidence)]
    table = pd.DataFrame(rows).reindex(columns=TABLES["answers"].names)
    return table.assign(p_holm=table.groupby("question")["p_value"].transform(holm))


def _row(estimate: Estimate) -> dict[str, Any]:
    contrast, finding, subject, case = estimate
    answer = str(Verdict.INCONCLUSIVE)
    if finding.runs < MINIMUM_RUNS:
        answer = str(Verdict.TOO_FEW_RUNS)
    elif finding.interval.low > contrast.threshold:
        answer = HIGHER
    elif finding.interval.high < contrast.threshold:
        answer = LOWER
    fields = contrast._asdict() | finding._asdict() | finding.interval.columns()
    return fields | {"subject": subject, "case": case, "answer": answer}
