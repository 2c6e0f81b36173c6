"""Measures of Pareto fronts, from tables that have one row a member."""

from collections.abc import Sequence

import moocore
import numpy as np
import pandas as pd

from fraglab.stats.evidence import Evidence, Finding
from fraglab.stats.intervals import Array, estimate, ratio

# The hypervolume's reference point, on test scores. A member beyond it adds nothing.
REFERENCE = {"test_damage": -1.0, "test_survival": -5.0, "test_exploration": 0.0}
PLANNED_SECONDS = 60  # the length of match for which that point was set


def reference_point(fronts: pd.DataFrame) -> list[float]:
    """The reference point of these fronts. In a longer match its survival grows in proportion."""
    seconds = fronts["match_seconds"].max() if "match_seconds" in fronts else PLANNED_SECONDS
    damage, survival, exploration = REFERENCE.values()
    return [damage, survival * max(1.0, seconds / PLANNED_SECONDS), exploration]


def hypervolume(front: pd.DataFrame, reference: Sequence[float] = ()) -> float:
    """The volume that one deathmatch front dominates, from the plan's point or from another."""
    points = front[list(REFERENCE)].to_numpy(dtype=float)
    if not np.isfinite(points).all():  # moocore would take NaN without a word
        raise ValueError("a front's test scores hold NaN or infinity")
    corner = list(reference) or reference_point(front)
    return float(moocore.hypervolume(points, ref=corner, maximise=True))


def hypervolumes(fronts: pd.DataFrame, reference: Sequence[float] = ()) -> pd.DataFrame:
    """The hypervolume of each controller and run of `deathmatch_fronts`."""
    runs = fronts.groupby(["controller", "run"])
    rows = [(*key, hypervolume(front, reference)) for key, front in runs]
    return pd.DataFrame(rows, columns=["controller", "run", "hypervolume"])


def point_volumes(points: pd.DataFrame, stream: str = "test") -> pd.Series:
    """The hypervolume of each row alone: the volume between it and the reference point."""
    scores = points[[name.replace("test", stream) for name in REFERENCE]]
    return (scores - reference_point(points)).clip(lower=0).prod(axis=1, skipna=False)


def best_points(fronts: pd.DataFrame) -> pd.DataFrame:
    """Each run's member of the largest hypervolume on selection seeds, with that on test seeds."""
    volumes = {
        "select_volume": point_volumes(fronts, "select"),
        "hypervolume": point_volumes(fronts),
    }
    return best_members(fronts.assign(**volumes), "volume")


def dominated(front: Array, by: Array) -> np.ndarray:
    """For each point of a front, whether a point of another is as good in all and better in one."""
    lead = by[:, np.newaxis] - front
    return np.asarray(((lead >= 0).all(axis=2) & (lead > 0).any(axis=2)).any(axis=0))


def best_members(fronts: pd.DataFrame, objective: str) -> pd.DataFrame:
    """Each run's best member in one objective on the selection seeds, indexed by run."""
    best = fronts.groupby("run")[f"select_{objective}"].idxmax()
    return fronts.loc[best].set_index("run")


def trade_off(evidence: Evidence, fronts: pd.DataFrame, first: str, second: str) -> Finding:
    """The smaller of the two mean test gaps by which each objective's best beats the other's.

    A gap is in episode standard deviations, pooled over the picked members of all runs. A front
    of one point has no gap, and counts as such.
    """
    ends = {objective: best_members(fronts, objective) for objective in (first, second)}
    gaps, variances = [], []
    for own, other in ((first, second), (second, first)):
        gaps.append(np.asarray(ends[own][f"test_{own}"] - ends[other][f"test_{own}"]))
        squares = (end[f"test_{own}_sd"].fillna(0) ** 2 for end in ends.values())
        variances.append(np.asarray(sum(squares) / 2))
    runs = np.column_stack([*gaps, *variances])

    def standardised_gaps(sample: Array) -> Array:
        gap, variance = np.hsplit(sample.mean(axis=1), 2)
        return np.where(gap == 0, 0.0, ratio(gap, np.sqrt(variance)))

    interval = estimate(lambda x: standardised_gaps(x).min(axis=1), runs, seed=evidence.seed)
    samples = {
        f"Gap in {objective.replace('_', ' ')}, in deviations": ratio(gap, np.sqrt(variance.mean()))
        for objective, gap, variance in zip(ends, gaps, variances, strict=True)
    }
    first_gap, second_gap = standardised_gaps(runs[np.newaxis])[0]
    return Finding(interval, len(runs), first_gap, second_gap, samples=samples)


def attainment(points: np.ndarray, runs: np.ndarray, percent: float) -> np.ndarray:
    """The corners, by rising x, of the region that this percentage of runs dominates or equals.

    Both objectives are maximised; moocore only minimises, and wants the runs in order.
    """
    order = np.argsort(runs, kind="stable")
    corners = -moocore.eaf(-points[order], sets=runs[order], percentiles=[percent])[:, :2]
    return corners[np.argsort(corners[:, 0], kind="stable")]
