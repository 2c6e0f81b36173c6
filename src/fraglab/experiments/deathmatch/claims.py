"""The measures of claims H1 to H7, and what the paper only describes of the deathmatch."""

import numpy as np
import pandas as pd

from fraglab.experiments.shared.roles import (
    Described,
    by_condition,
    columns_of,
    description,
    main_scores,
    measure,
)
from fraglab.stats.evidence import Evidence, Finding
from fraglab.stats.intervals import estimate, ratio_of_means
from fraglab.stats.pareto import REFERENCE, best_members, hypervolumes, trade_off


def arm(evidence: Evidence, controller: str) -> pd.DataFrame:
    """The deathmatch fronts of one kind of controller."""
    return evidence.rows("deathmatch_fronts", controller=controller)


@measure("H1")
def hypervolume_gap(evidence: Evidence) -> Finding:
    hierarchical, monolithic = (
        hypervolumes(arm(evidence, name))["hypervolume"] for name in ("hierarchical", "monolithic")
    )
    return evidence.difference(hierarchical, monolithic)


@measure("H2")
def dominated_share(evidence: Evidence) -> Finding:
    hierarchical, monolithic = (
        {
            run: front[list(REFERENCE)].to_numpy()
            for run, front in arm(evidence, name).groupby("run")
        }
        for name in ("hierarchical", "monolithic")
    )
    shares = []
    for run in (run for run in monolithic if run in hierarchical):
        lead = hierarchical[run][:, np.newaxis] - monolithic[run]
        dominates = (lead >= 0).all(axis=2) & (lead > 0).any(axis=2)
        shares.append(dominates.any(axis=0).mean())
    return evidence.mean(shares)


def _roaming(evidence: Evidence, controller: str) -> pd.Series:
    return arm(evidence, controller).groupby("run")["test_coverage_per_life"].mean()


@measure("H3")
def monolithic_roaming(evidence: Evidence) -> Finding:
    return evidence.mean(_roaming(evidence, "monolithic"))


@measure("H4")
def survival_trade_off(evidence: Evidence) -> Finding:
    return trade_off(evidence, arm(evidence, "hierarchical"), "damage", "survival")


@measure("H5")
def exploration_trade_off(evidence: Evidence) -> Finding:
    """Whether exploring costs success in combat.

    Success is damage plus survival, each divided by its standard deviation over episodes.
    """
    fronts = arm(evidence, "hierarchical")
    deviations = fronts[["test_damage_sd", "test_survival_sd"]].fillna(0).to_numpy()
    units = np.sqrt((deviations**2).mean(axis=0))
    weights = 1 / np.where(units > 0, units, 1.0)
    damage, survival = (deviations * weights).T
    covariance = fronts["test_damage_survival_corr"] * damage * survival
    fronts = fronts.assign(
        select_combat=fronts[["select_damage", "select_survival"]].to_numpy() @ weights,
        test_combat=fronts[["test_damage", "test_survival"]].to_numpy() @ weights,
        test_combat_sd=np.sqrt(np.maximum(damage**2 + survival**2 + 2 * covariance, 0)),
    )
    return trade_off(evidence, fronts, "exploration", "combat")


@measure("H6")
def two_objective_roaming(evidence: Evidence) -> Finding:
    """Compare the two selectors in pairs, since their runs of one number share sub-controllers."""
    arms = [_roaming(evidence, name) for name in ("two_objectives", "hierarchical")]
    pairs = pd.concat(arms, axis=1, join="inner").to_numpy()
    two, three = pairs.T
    interval = estimate(ratio_of_means, pairs, seed=evidence.seed)
    # The claim is that the ratio is under a half, but the test is of any difference at all.
    return evidence.difference(two, three, paired=True)._replace(interval=interval)


@measure("H7")
def firefights_won(evidence: Evidence) -> Finding:
    return evidence.mean(best_members(arm(evidence, "hierarchical"), "damage")["test_kill_share"])


@description("spread")
def spread(evidence: Evidence) -> Described:
    """The range of each objective along a hierarchical front."""
    fronts = arm(evidence, "hierarchical").groupby("run")
    for score in ("test_damage", "test_survival", "test_exploration"):
        yield "lowest", score, fronts[score].min()
        yield "highest", score, fronts[score].max()


@description("survivors")
def survivors(evidence: Evidence) -> Described:
    fronts = arm(evidence, "hierarchical")
    scores = "test_kills test_deaths test_enemy_share test_coverage_per_life shoot_share"
    for objective in ("damage", "survival", "exploration"):
        yield from columns_of(f"best {objective}", best_members(fronts, objective), scores)


@description("circling")
def circling(evidence: Evidence) -> Described:
    """How a front's members move, in general and with an enemy in sight."""
    scores = "test_speed test_speed_with_enemy test_turn_rate test_turn_rate_with_enemy"
    for controller, fronts in evidence.rows("deathmatch_fronts").groupby("controller"):
        yield from columns_of(str(controller), fronts.groupby("run")[scores.split()].mean(), scores)


@main_scores("deathmatch")
def swept_scores(evidence: Evidence) -> Described:
    volumes = hypervolumes(evidence.rows("deathmatch_fronts"))
    return by_condition("fronts", volumes, ["controller"], "hypervolume")
