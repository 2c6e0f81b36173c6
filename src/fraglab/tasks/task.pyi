from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fraglab.sim.game import Game

class Task:
    game: Game
    n_observations: int
    n_actions: int
    n_decisions: int
    decisions: int
    total_decisions: int
    score_names: tuple[str, ...]
    objectives: tuple[str, ...]
    reward_names: tuple[str, ...]
    def reset(self, seed: int) -> None: ...
    def observe(self) -> NDArray[np.float32]: ...
    def step(self, action: ArrayLike) -> bool: ...
    def score(self) -> NDArray[np.float32]: ...
    def pose(self) -> tuple[float, float, float]: ...
    def snapshot(self) -> dict[str, Any]: ...
