"""About how much CPU time and disk a run takes, so that a study can say so beforehand.

The rates are those of the full study on the machine of docs/speed.md. A test holds them to within a
factor of two of the published manifest.
"""

from collections.abc import Iterable
from math import ceil
from typing import Any, NamedTuple

from fraglab.study.conditions import Condition
from fraglab.tasks.rules import count_decisions

_SECONDS_A_DECISION = {"explore": 3.5e-7, "follow_path": 4e-7, "shoot": 4e-7, "deathmatch": 1.05e-6}
_SECONDS_A_DEATH = 8e-5  # of DRE-Bot, for each opponent
_MARGIN = 10  # a cluster job may take this many times its estimate
_UNKNOWN_MINUTES = 30
_DURATIONS = (("days", 86_400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


class Cost(NamedTuple):
    """What some runs take. Both are 0 for a kind of run that has no estimate."""

    seconds: float = 0
    megabytes: float = 0

    @property
    def limit(self) -> int:
        """The minutes to ask of a cluster."""
        return ceil(_MARGIN * self.seconds / 60) or _UNKNOWN_MINUTES


def cost(condition: Condition, runs: int) -> Cost:
    """The estimate for so many runs of a condition."""
    asked = condition.parameters
    if "population" in asked:
        # A fair budget lasts about twice as many generations.
        generations = asked["generations"] * (1 + (condition.experiment == "questions.fair_budget"))
        episodes = asked["population"] * (
            generations * _training(asked) + 3 * asked["select_episodes"]
        )
        each = Cost(_seconds(asked["task"], episodes), 0.004 * asked["population"])
    elif "patience" in asked:
        generations = min(
            max(asked["min_generations"], 3 * asked["patience"]), asked["max_generations"]
        )
        episodes = asked.get("candidates", 1) * generations * asked["parents"] * _training(asked)
        each = Cost(_seconds(asked["task"], episodes), 1e-4 * generations)
    elif games := _games(condition):
        game = asked.get("setup", asked)
        deaths = games * game["task"]["deaths"]
        stored = 0.01 + 1.2e-5 * deaths if condition.experiment == "sarsa" else 4e-5 * games
        each = Cost(_SECONDS_A_DEATH * deaths * game["opponents"], stored)
    else:
        each = Cost()
    return Cost(each.seconds * runs, each.megabytes * runs)


def in_words(costs: Iterable[Cost]) -> str:
    """As in "about 24 minutes of CPU time, and 150 MB of disk"."""
    seconds, megabytes = map(sum, zip(Cost(), *costs, strict=True))
    unit, size = next(pair for pair in _DURATIONS if seconds >= 2 * pair[1] or pair[1] == 1)
    disk = f"{megabytes / 1000:,.0f} GB" if megabytes >= 2000 else f"{ceil(megabytes):,} MB"
    return f"about {max(2, round(seconds / size)):,} {unit} of CPU time, and {disk} of disk"


def _training(asked: dict[str, Any]) -> int:
    return int(asked["episodes"] * (1 + asked["rescore_parents"]))


def _seconds(task: dict[str, Any], episodes: int) -> float:
    decisions = episodes * count_decisions(task["seconds"], task["body"]["decision_period"])
    return decisions * _SECONDS_A_DECISION[task["kind"]] * max(1, len(task.get("opponents", ())))


def _games(condition: Condition) -> int:
    """How many of DRE-Bot's games one run plays."""
    games, cells = condition.parameters.get("games", 0), len(condition.parameters.get("cells", ()))
    by_kind = {
        **dict.fromkeys(("sarsa", "questions.skill_step"), 1),
        "calibration": 8 * games,
        "questions.grids": cells,
        "worlds.matching": games,
        "worlds.prediction": 4 * cells,
        "worlds.judging": cells + 1,
    }
    return int(by_kind.get(condition.experiment, 0))
