import numpy as np
from numpy.typing import NDArray

from fraglab.agents.network import Network

SWITCHINGS: tuple[str, ...]

PAPER_HIDDEN: dict[str, int]

def shapes(slices: int, hidden: dict[str, int] | None = ...) -> dict[str, tuple[int, int, int]]: ...

class Hierarchy(Network):
    active: int
    part_sizes: tuple[int, int, int, int]
    def __init__(
        self,
        slices: int,
        switching: str = ...,
        radians: bool = ...,
        hidden: dict[str, int] | None = ...,
    ) -> None: ...
    @property
    def usage(self) -> NDArray[np.int64]: ...
