"""At each period: the best fighters against break-even and each other, and the shooters' kills."""

from collections.abc import Iterator

import pandas as pd

from fraglab.experiments.deathmatch.claims import RIVALS, best_fighters, net_score
from fraglab.experiments.questions.contrasts import Contrast, Estimate
from fraglab.stats.evidence import Evidence
from fraglab.stats.pareto import best_members
from fraglab.study.roles import answer

NET_SCORE = Contrast("net_score", "Best fighter against break-even", "net score in lives")
NET_LEAD = Contrast("net_lead", "Hierarchy minus single network", "net score in lives")
SHOOTER_KILLS = Contrast("shooter_kills", "Kills of the most damaging shooter", "kills an episode")


def net_scores(fronts: pd.DataFrame) -> dict[str, pd.Series]:
    """For each arm, the test score of each run's best fighter."""
    return {name: net_score(best_fighters(fronts[fronts["controller"] == name])) for name in RIVALS}


def shooter_kills(fronts: pd.DataFrame) -> pd.Series:
    return best_members(fronts, "damage")["test_kills"]


@answer
def fighters(evidence: Evidence) -> Iterator[Estimate]:
    for period, fronts in evidence.rows("period_deathmatch_fronts").groupby("decision_period"):
        scores = net_scores(fronts)
        for name, runs in scores.items():
            yield NET_SCORE(evidence.mean(runs), name, f"{period} s")
        lead = evidence.difference(scores["hierarchical"], scores["monolithic"])
        yield NET_LEAD(lead, case=f"{period} s")


@answer
def shooters(evidence: Evidence) -> Iterator[Estimate]:
    for period, fronts in evidence.rows("period_shooting_fronts").groupby("decision_period"):
        yield SHOOTER_KILLS(evidence.mean(shooter_kills(fronts)), case=f"{period} s")
