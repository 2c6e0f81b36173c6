"""What one run of the deathmatch must show to look like the paper's. The rules are the plan's.

The paper's figure 9 plots training scores, so most rules read the training fronts.
"""

import numpy as np
import pandas as pd

from fraglab.experiments.deathmatch.claims import (
    RIVALS,
    arm,
    last_and_first_volumes,
    net_score,
    roaming,
)
from fraglab.plan import threshold
from fraglab.stats.evidence import Evidence
from fraglab.stats.intervals import Array
from fraglab.stats.pareto import REFERENCE, best_members, dominated, hypervolume, reference_point
from fraglab.study.roles import in_pairs, single_runs

_OBJECTIVES = ["train_damage", "train_survival", "train_exploration"]


def _training_fronts(evidence: Evidence, controller: str) -> dict[object, pd.DataFrame]:
    fronts = evidence.rows("deathmatch_training_fronts", controller=controller)
    fronts = fronts.assign(train_net=net_score(fronts, "train"))
    return dict(iter(fronts.groupby("run")))


def _rivals(evidence: Evidence) -> list[tuple[Array, Array]]:
    """The points of the hierarchical and the monolithic training front of each run."""
    ours, theirs = (_training_fronts(evidence, name) for name in RIVALS)
    both = (run for run in ours if run in theirs)
    return [
        (ours[run][_OBJECTIVES].to_numpy(), theirs[run][_OBJECTIVES].to_numpy()) for run in both
    ]


@single_runs("H1")
def has_the_larger_front(evidence: Evidence) -> list[bool]:
    reference = reference_point(arm(evidence, "hierarchical"))

    def volume(points: Array) -> float:
        return hypervolume(pd.DataFrame(points, columns=list(REFERENCE)), reference)

    return [volume(ours) > volume(theirs) for ours, theirs in _rivals(evidence)]


@single_runs("H1b")
def has_the_better_fighter(evidence: Evidence) -> list[bool]:
    return [
        ours[:, :2].sum(axis=1).max() > theirs[:, :2].sum(axis=1).max()
        for ours, theirs in _rivals(evidence)
    ]


@single_runs("H1c")
def beats_generation_0(evidence: Evidence) -> np.ndarray:
    return np.greater(*last_and_first_volumes(evidence, "hierarchical"))


@single_runs("H2")
def dominates_every_point(evidence: Evidence) -> list[np.bool_]:
    return [dominated(theirs, ours).all() for ours, theirs in _rivals(evidence)]


@single_runs("H3")
def stays_put(evidence: Evidence) -> pd.Series:
    return roaming(evidence, "monolithic") < threshold("H3")


@single_runs("H4", first="damage", second="survival")
@single_runs("H5", first="exploration", second="net")
@single_runs("H5b", first="exploration", second="damage")
@single_runs("H5c", first="exploration", second="survival")
def has_no_best_of_both(evidence: Evidence, first: str, second: str) -> list[bool]:
    fronts = _training_fronts(evidence, "hierarchical").values()
    scores = (front[[f"train_{first}", f"train_{second}"]] for front in fronts)
    return [not (each == each.max()).all(axis=1).any() for each in scores]


@single_runs("H6")
def roams_half_as_much(evidence: Evidence) -> pd.Series:
    two, three = in_pairs(roaming(evidence, "two_objectives"), roaming(evidence, "hierarchical"))
    return two / three < threshold("H6")


@single_runs("H7")
def wins_some_fights(evidence: Evidence) -> pd.Series:
    best = best_members(arm(evidence, "hierarchical"), "damage")
    return best["test_kill_share"] > threshold("H7")
