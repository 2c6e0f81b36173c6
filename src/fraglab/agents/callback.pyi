from typing import Any

from fraglab.agents.controller import Controller

class Callback(Controller):
    player: Any
    error: BaseException | None
    def __init__(self, player: Any, n_observations: int, n_actions: int) -> None: ...
