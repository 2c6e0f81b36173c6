"""Between two stages: keep the worlds that match the paper's games, and order them by lot.

The workflow plans its jobs before any world has passed. So a later stage has a fixed number of
places, which this one run fills.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from fraglab.experiments.sarsa.calibration import PUBLISHED_DEATHS
from fraglab.experiments.sarsa.implausibility import IMPLAUSIBLE, implausibility
from fraglab.study.conditions import Arrays, Condition, Upstream


def implausibilities(
    games: Mapping[str, np.ndarray], paper: Sequence[Sequence[float]], deaths: int
) -> dict[int, float]:
    """For each world, the larger of its implausibilities in kills minus deaths and in reward.

    The learning games count if there are any, and otherwise the random ones. `paper` has the
    published games' values of the two scores, to whose length games of `deaths` are scaled.
    """
    learning = games["cell"] >= 0
    counted = learning if learning.any() else ~learning
    scores = np.array([games["kills"] - games["deaths"], games["total_reward"]], np.float64)
    scores, worlds = scores[:, counted] * (PUBLISHED_DEATHS / deaths), games["world"][counted]
    return {
        int(world): max(map(implausibility, scores[:, worlds == world], paper))
        for world in np.unique(worlds)
    }


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Return the `worlds` that may enter the next stage, in the order in which they do."""
    parameters = condition.parameters
    found = implausibilities(upstream["games"], parameters["paper"], parameters["deaths"])
    # Games of another length cannot match the paper's, so there the least implausible go on.
    comparable = parameters["deaths"] == PUBLISHED_DEATHS
    kept = (
        [w for w in found if found[w] < IMPLAUSIBLE]
        if comparable
        else sorted(found, key=found.__getitem__)
    )
    # Each kept world splits into one for each combination of the readings that join here.
    splits = parameters["splits"]
    worlds = np.array([world * splits + each for world in kept for each in range(splits)], np.int64)
    if comparable:
        lots = condition.streams(run).generator("draw").seeds(len(worlds))
        worlds = worlds[np.argsort(lots, kind="stable")]
    return {"worlds": worlds}
