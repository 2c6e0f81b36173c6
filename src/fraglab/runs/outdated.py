"""Which runs of a study from version 1.0.0 the present simulator cannot repeat, and why."""

from collections.abc import Iterator
from typing import Any

from fraglab.study.conditions import Condition
from fraglab.study.recipes import CORRECTED_RULES

_CORRECTED_MAPS = {"trainingday", "trite"}
_ADDED_EXPERIMENTS = {"controls"}


def had(version: str, condition: Condition) -> bool:
    """Whether a study of that version had runs of this kind at all."""
    return version != "1.0.0" or condition.experiment not in _ADDED_EXPERIMENTS


def why_outdated(version: str, condition: Condition) -> str:
    """Why that version's runs of a condition would now come out differently; else empty."""
    if version != "1.0.0":
        return ""
    recipes = list(_recipes(condition))
    if any(CORRECTED_RULES.items() <= recipe.items() for recipe in recipes):
        return "the rules of a fight were corrected after version 1.0.0"
    if any("outline" in recipe and recipe["name"] in _CORRECTED_MAPS for recipe in recipes):
        return "TrainingDay and Trite got the game's own nodes and links after version 1.0.0"
    return ""


def _recipes(value: Any) -> Iterator[dict[str, Any]]:
    """Every mapping in the parameters of a condition and of those that it builds on."""
    if isinstance(value, Condition):
        value = [value.parameters, *value.upstream.values()]
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        yield from _recipes(inner)
