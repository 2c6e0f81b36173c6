from collections.abc import Sequence
from typing import Any

from fraglab.sim.arena import Arena

LONGEST_STEP: int
ROLES: dict[str, int]
BOT_STATES: tuple[str, ...]

class Game:
    arena: Arena
    def __init__(
        self,
        arena: Arena,
        players: Sequence[int | str],
        decision_period: float,
        *,
        shock_only: bool = ...,
        range_rules: bool = ...,
        pickups: bool = ...,
        friction: bool = ...,
        grenades_clear: bool = ...,
        weapons_stay: bool = ...,
    ) -> None: ...
    def snapshot(self) -> dict[str, Any]: ...
