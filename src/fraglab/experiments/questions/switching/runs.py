"""The hierarchies' parts, under each alternative to the selector."""

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.questions import retests
from fraglab.settings import Study
from fraglab.study.conditions import Condition

SWITCHINGS = ("explore", "follow", "shoot", "random", "rule")


def conditions(study: Study) -> list[Condition]:
    source = deathmatch.condition(study, "hierarchical", study.deathmatch.runs)
    hierarchy = source.parameters["controller"]
    cases = {name: {"controller": hierarchy | {"switching": name}} for name in SWITCHINGS}
    return [retests.retest(source, "hierarchical", "switching", cases)]
