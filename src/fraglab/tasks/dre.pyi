from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fraglab.sim.arena import Arena
from fraglab.tasks.rules import DreRules
from fraglab.tasks.task import Task

class Dre(Task):
    def __init__(
        self,
        arena: Arena,
        rules: DreRules,
        *,
        deaths: int,
        max_seconds: float,
        opponents: Sequence[int],
    ) -> None: ...
    @property
    def lives(self) -> NDArray[np.float32]: ...
