"""More evolution from a selector's last population, with its parts frozen or not."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from fraglab.evolve.genes import Segment
from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.fronts import evolve_front
from fraglab.study.trial import Trial

if TYPE_CHECKING:
    from fraglab.settings import Study


def conditions(study: Study) -> list[Condition]:
    runs = min(study.deathmatch.runs, study.extended.runs)
    start = deathmatch.condition(study, "hierarchical", runs)
    parameters = start.parameters | {
        "generations": study.extended.more_generations,
        "part_weights": start.upstream["shooter"].parameters["weights"],
    }
    return [
        Condition("questions.unfreezing", {"controller": arm}, parameters, runs, {"start": start})
        for arm in ("frozen", "unfrozen")
    ]


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    parameters = condition.parameters
    first, parts = upstream["start"]["population"], upstream["start"]["frozen"]
    trial = Trial(condition, run, frozen=parts)
    if condition.labels["controller"] == "unfrozen":
        genes = [
            Segment(first.shape[1], **parameters["weights"]),
            Segment(len(parts), **parameters["part_weights"]),
        ]
        first, trial = trial.complete(first), Trial(condition, run, genes=genes)
    return evolve_front(trial, np.array(first), parameters["generations"], deathmatch.OBJECTIVES)
