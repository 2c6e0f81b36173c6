"""NSGA-II (Deb et al., 2002) with mutation only."""

import moocore
import numpy as np

from fraglab.evolve.population import Mutation, Population
from fraglab.portable.rng import Generator


def ranks(points: np.ndarray) -> np.ndarray:
    """Each point's front: 0 if nothing dominates it, 1 if only those do, and so on."""
    return moocore.pareto_rank(points, maximise=True)


def crowding(points: np.ndarray, rank: np.ndarray) -> np.ndarray:
    """Each point's crowding distance within its own front.

    An objective on which a whole front agrees adds nothing, since it has no ends to protect.
    """
    distance = np.zeros(len(points))
    sizes = np.bincount(rank)
    last = np.cumsum(sizes) - 1
    first = last - sizes + 1
    for objective in points.T:
        order = np.lexsort((objective, rank))
        values = objective[order]
        span = np.repeat(values[last] - values[first], sizes)
        gap = np.roll(values, -1) - np.roll(values, 1)
        gap[first] = gap[last] = np.inf
        distance[order] += np.divide(gap, span, out=np.zeros(len(gap)), where=span > 0)
    return distance


def front(points: np.ndarray) -> np.ndarray:
    """The indices of the distinct non-dominated points, by falling first objective.

    Of equal points the earliest is kept.
    """
    best = np.flatnonzero(ranks(points) == 0)
    best = best[np.lexsort(-points[best].T[::-1])]
    repeats = (points[best[1:]] == points[best[:-1]]).all(axis=1)
    return np.delete(best, np.flatnonzero(repeats) + 1)


class Nsga2(Population):
    """A score is a row. Its first `objectives` columns are maximised, and the rest are ignored."""

    def __init__(
        self,
        first: np.ndarray,
        mutate: Mutation,
        rng: Generator,
        rescore_parents: bool = False,
        *,
        objectives: int,
    ) -> None:
        super().__init__(first, mutate, rng, rescore_parents)
        self._objectives = objectives

    def _parents(self) -> np.ndarray:
        # Survivors are sorted by rank and crowding, so a tournament goes to the lower index.
        size = len(self.genomes)
        return self.genomes[self._rng.integers(size, 2 * size).reshape(size, 2).min(axis=1)]

    def _ranking(self, scores: np.ndarray) -> np.ndarray:
        points = scores[:, : self._objectives]
        rank = ranks(points)
        # Ties are drawn by lot: were parents to win them, a plateau could never be crossed.
        return np.lexsort((self._rng.uniform(len(points)), -crowding(points, rank), rank))
