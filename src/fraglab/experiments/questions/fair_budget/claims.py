"""The longer runs against the hierarchy, and against the shorter ones."""

from collections.abc import Iterator

from fraglab.experiments.questions.contrasts import Contrast, Estimate, volumes
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

HIERARCHY_LEAD = Contrast("hierarchy_lead", "Hierarchical minus fair monolithic", "hypervolume")
LONGER_EVOLUTION = Contrast(
    "longer_evolution", "Fair monolithic minus the main study's", "hypervolume"
)


@answer
def fair_budget(evidence: Evidence) -> Iterator[Estimate]:
    fair, hierarchical, monolithic = (
        volumes(evidence, name) for name in ("fair_monolithic", "hierarchical", "monolithic")
    )
    yield HIERARCHY_LEAD(evidence.difference(hierarchical, fair))
    yield LONGER_EVOLUTION(evidence.difference(fair, monolithic))
