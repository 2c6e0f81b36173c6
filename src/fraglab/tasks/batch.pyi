from collections.abc import Sequence
from typing import Any

import numpy as np

from fraglab.tasks.task import Task

class Batch:
    def __init__(self, tasks: Sequence[Task]) -> None: ...
    def step(
        self, actions: np.ndarray, playing: np.ndarray
    ) -> tuple[np.ndarray, dict[str, Any], np.ndarray, np.ndarray, np.ndarray]: ...
    def step_alone(
        self, action: Sequence[float]
    ) -> tuple[np.ndarray, float, bool, dict[str, Any]]: ...
