"""The share of learning games near random play, against that with every switch off."""

from collections.abc import Iterator

import pandas as pd

from fraglab.experiments.questions.contrasts import Contrast, Estimate
from fraglab.experiments.questions.failed_games.runs import SWITCHES
from fraglab.experiments.sarsa.claims import KILLS
from fraglab.experiments.sarsa.validation import NEAR_RANDOM
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

MORE_FAILURES = Contrast(
    "more_failures",
    "Learning games near random play, minus those with every switch off",
    "share of games",
)
_WORDS = {
    "running_reward": "running reward",
    "first_tie": "first-action ties",
    "blind_shots": "blind shots",
}


def by_combination(games: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """The games under the name of the switches that are on, from none of them to all."""
    found = {}
    groups = games.groupby(list(SWITCHES))
    for values, own in sorted(groups, key=lambda each: (each[0].count(True), each[0][::-1])):
        on = [_WORDS[name] for name, value in zip(SWITCHES, values, strict=True) if value]
        found["all three switches" if all(values) else " and ".join(on) or "no switch"] = own
    return found


@answer
def failed_games(evidence: Evidence) -> Iterator[Estimate]:
    combinations = by_combination(evidence.rows("switches_sarsa_games", policy="sarsa"))
    failed = {name: (own[KILLS] < NEAR_RANDOM).astype(float) for name, own in combinations.items()}
    plain = failed.pop("no switch")
    for name, games in failed.items():
        yield MORE_FAILURES(evidence.difference(games, plain), case=name)
