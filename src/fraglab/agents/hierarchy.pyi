import numpy as np
from numpy.typing import NDArray

from fraglab.agents.controller import Controller

SWITCHINGS: tuple[str, ...]

def shapes(slices: int) -> dict[str, tuple[int, int, int]]: ...

class Hierarchy(Controller):
    active: int
    part_sizes: tuple[int, int, int, int]
    def __init__(self, slices: int, switching: str = ..., radians: bool = ...) -> None: ...
    @property
    def usage(self) -> NDArray[np.int64]: ...
