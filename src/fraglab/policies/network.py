"""The first paper's Elman network, for an outside optimiser."""

from collections.abc import Iterable

import gymnasium
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from fraglab.policies.playing import checked_seeds, environment, sizes, task_env
from fraglab.study.policy import Policy
from fraglab.study.recipes import RAYS, build_controller, build_task, elman
from fraglab.study.trial import episode_mean
from fraglab.support.errors import InputError
from fraglab.tasks import episodes

MAX_HIDDEN = 64
MAX_WEIGHT = 1e30  # a neuron's sum of such weights still fits into float32


class Network:
    """The paper's Elman network for an environment, with `hidden` tanh units.

    Attributes:
        n_weights: The length of a genome.
    """

    def __init__(self, env: gymnasium.Env | str, hidden: int = 8) -> None:
        inner = task_env(environment(env))
        kind, (inputs, outputs) = inner.task_recipe["kind"], sizes(inner)
        if kind == "dre":
            raise InputError("DRE-Bot's game has no network; give `evaluate` a function instead")
        if isinstance(hidden, bool) or hidden not in range(1, MAX_HIDDEN + 1):
            raise InputError(f"hidden is a whole number from 1 to {MAX_HIDDEN}, not {hidden!r}")
        self._task_recipe, self._recipe = inner.task_recipe, elman(inputs, int(hidden), outputs)
        if inner.version and kind in ("follow_path", "deathmatch"):
            self._recipe["angle_input"] = RAYS  # R14
        self._build()

    def evaluate(self, genomes: ArrayLike, seeds: Iterable[int]) -> pd.DataFrame:
        """Play every genome on every seed, and return a row a genome with its mean scores."""
        weights, listed = self._checked(genomes), checked_seeds(seeds)
        scores = episodes.evaluate(
            self._task, self._agent, weights, np.tile(listed, (len(weights), 1))
        )
        return pd.DataFrame(episode_mean(scores), columns=self._columns, copy=False)

    def policy(self, genome: ArrayLike) -> Policy:
        """The network with these weights. Call its `reset` before each episode."""
        weights = self._checked(genome)
        if len(weights) != 1:
            raise InputError(f"a policy has one genome, not {len(weights)}")
        return Policy(self._recipe, weights[0].copy())

    def __getstate__(self) -> dict[str, object]:
        return {"_task_recipe": self._task_recipe, "_recipe": self._recipe}

    def __setstate__(self, state: dict[str, object]) -> None:
        vars(self).update(state)
        self._build()

    def _build(self) -> None:
        self._task, self._agent = build_task(self._task_recipe), build_controller(self._recipe)
        self._columns = pd.Index(self._task.score_names)
        self.n_weights: int = self._agent.n_weights

    def _checked(self, genomes: ArrayLike) -> np.ndarray:
        """The genomes, one a row. A single genome counts as a population of one."""
        try:
            weights = np.atleast_2d(np.asarray(genomes, float))
        except (TypeError, ValueError):
            raise InputError(f"each genome must be {self.n_weights} numbers") from None
        if weights.ndim != 2 or weights.shape[1] != self.n_weights or not len(weights):
            raise InputError(
                f"each genome must be {self.n_weights} numbers; the shape is {np.shape(genomes)}"
            )
        usable = (np.abs(weights) <= MAX_WEIGHT).all(axis=1)
        if not usable.all():
            raise InputError(
                f"genome {usable.argmin()} holds NaN, infinity or a weight beyond {MAX_WEIGHT:g}"
            )
        return weights.astype(np.float32)
