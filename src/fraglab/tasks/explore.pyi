from fraglab.sim.arena import Arena
from fraglab.tasks.rules import Body
from fraglab.tasks.solo import Solo

class Explore(Solo):
    def __init__(
        self, arena: Arena, body: Body, *, seconds: float, forget: float, visits: str = ...
    ) -> None: ...
