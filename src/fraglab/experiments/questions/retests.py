"""A run's first controller, tested again with its task or its switching changed.

That controller is a champion, or a front's most damaging member. It keeps its own test seeds.
"""

from __future__ import annotations

from dataclasses import replace
from typing import Any

import numpy as np

from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.trial import Trial


def retest(source: Condition, controller: str, changed: str, cases: dict[str, Any]) -> Condition:
    """Test the controllers of `source` in each case, which replaces some of its parameters."""
    trained_on = source.parameters["task"]["map"]["name"]
    labels = {"controller": controller, "trained_on": trained_on, "changed": changed}
    parameters = {"cases": list(cases), "changes": list(cases.values())}
    return Condition("questions.retests", labels, parameters, source.runs, {"source": source})


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return each mean test score, by case."""
    source, genome = condition.upstream["source"], upstream["source"]["genomes"][0]
    means = []
    for change in condition.parameters["changes"]:
        trial = Trial(replace(source, parameters=source.parameters | change), run)
        means.append(trial.test_mean(genome))
    return trial.named("test", np.array(means))
