"""A compiled controller with its weights, as an object that acts, resets and can be copied."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from fraglab.study.recipes import Recipe, build_controller
from fraglab.support.arguments import checked_seed
from fraglab.support.errors import InputError


class Policy:
    """It remembers the episode so far, so call `reset` before each. Calling it is `act`."""

    def __init__(
        self, recipe: Recipe, genome: np.ndarray | None, *, discrete: bool = False
    ) -> None:
        self.recipe, self._discrete = recipe, discrete
        self.agent = build_controller(recipe)
        self.genome = np.zeros(self.agent.n_weights, np.float32) if genome is None else genome
        self.agent.load(self.genome)

    def reset(self, seed: int = 0) -> None:
        """Start an episode. DRE-Bot forgets what it learned, and explores by this seed."""
        self.agent.reset(checked_seed(seed))

    def act(self, observation: ArrayLike) -> Any:
        """The action for an observation of its environment. DRE-Bot also learns from it."""
        try:
            action = self.agent.act(observation)
        except (TypeError, ValueError):
            count = self.agent.n_observations
            raise InputError(
                f"an observation is {count} finite numbers, not {observation!r}"
            ) from None
        return np.int64(action[0]) if self._discrete else action

    def __call__(self, observation: ArrayLike) -> Any:
        return self.act(observation)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"agent": [bytes(view) for view in self.agent.memory()]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, agent=build_controller(state["recipe"]))
        self.agent.load(self.genome)
        for view, content in zip(self.agent.memory(), state["agent"], strict=True):
            view[:] = content
