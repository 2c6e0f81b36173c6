"""Whether a study is the planned one, a user's own, or a smoke test."""

from typing import Literal

from fraglab.settings import Study
from fraglab.settings.reference import changed_settings
from fraglab.stats.verdicts import MINIMUM_RUNS

SMOKE_NOTICE = "Smoke test: too small a study for any conclusion"


def study_kind(study: Study) -> Literal["full", "smoke", "custom"]:
    """The kind of the main study, whatever its sweep and its extended study are."""
    if all(key.split(".")[0] in ("extended", "sweep") for key in changed_settings(study)):
        return "full"
    too_small = all(getattr(study, name).runs < MINIMUM_RUNS for name in study.experiments)
    return "smoke" if too_small or study.name == "quick" else "custom"
