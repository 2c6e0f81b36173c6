from fraglab.sim.arena import Arena
from fraglab.tasks.rules import Body
from fraglab.tasks.solo import Solo

class FollowPath(Solo):
    def __init__(self, arena: Arena, body: Body, *, seconds: float) -> None: ...
