"""The two arms against each other, and against their start."""

from collections.abc import Iterator

from fraglab.experiments.questions.contrasts import Contrast, Estimate, volumes
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

UNFROZEN_LEAD = Contrast("unfrozen_lead", "Unfrozen minus frozen", "hypervolume")
FURTHER_GAIN = Contrast("further_gain", "After minus before further evolution", "hypervolume")


@answer
def unfreezing(evidence: Evidence) -> Iterator[Estimate]:
    arms = {name: volumes(evidence, name) for name in ("unfrozen", "frozen")}
    start = volumes(evidence, "hierarchical")
    yield UNFROZEN_LEAD(evidence.difference(arms["unfrozen"], arms["frozen"], paired=True))
    for name, later in arms.items():
        yield FURTHER_GAIN(evidence.difference(later, start, paired=True), case=name)
