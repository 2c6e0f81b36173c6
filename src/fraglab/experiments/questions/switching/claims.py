"""The selector against each alternative."""

from collections.abc import Iterator

import pandas as pd

from fraglab.experiments.deathmatch.claims import arm
from fraglab.experiments.questions.contrasts import Contrast, Estimate, by_case
from fraglab.stats.evidence import Evidence
from fraglab.stats.pareto import REFERENCE, best_points, point_volumes
from fraglab.study.roles import answer

SELECTOR_LEAD = Contrast(
    "selector_lead", "Selector minus the alternative", "hypervolume of one point"
)


def switching_points(evidence: Evidence) -> pd.DataFrame:
    """The scores of each run's best selector and of the alternatives to it, by `case`."""
    others = evidence.rows("question_retests", changed="switching")
    selectors = best_points(arm(evidence, "hierarchical")).reset_index()
    points = pd.concat([selectors.assign(case="selector"), others], ignore_index=True)
    return points[["case", "run", *REFERENCE]].assign(hypervolume=point_volumes(points))


@answer
def switching(evidence: Evidence) -> Iterator[Estimate]:
    by_switching = by_case(switching_points(evidence), "hypervolume")
    selector = by_switching.pop("selector")
    for case, other in by_switching.items():
        yield SELECTOR_LEAD(evidence.difference(selector, other, paired=True), case=case)
