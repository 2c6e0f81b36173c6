"""Classify a study as full, custom or smoke test."""

from typing import Literal

from fraglab.settings import Study
from fraglab.settings.reference import describe
from fraglab.stats.verdicts import MINIMUM_RUNS

SMOKE_NOTICE = "Smoke test: too small a study for any conclusion"


def changed_settings(study: Study) -> dict[str, str]:
    """The settings in which the main study departs from the plan, with the plan's values."""
    return {
        planned.key: planned.value
        for planned, own in zip(describe(Study()), describe(study), strict=True)
        if own.value != planned.value and own.key.split(".")[0] not in ("name", "extended", "sweep")
    }


def standing(study: Study) -> Literal["full", "smoke", "custom"]:
    """Whether this is the planned study, a custom one, or a smoke test too small to judge."""
    if not changed_settings(study):
        return "full"
    too_small = all(getattr(study, name).runs < MINIMUM_RUNS for name in study.experiments)
    return "smoke" if too_small or study.name == "quick" else "custom"
