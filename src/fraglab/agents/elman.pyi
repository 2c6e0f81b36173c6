from fraglab.agents.controller import Controller

class Elman(Controller):
    n_hidden: int
    angle_input: int | None
    def __init__(
        self, n_observations: int, n_hidden: int, n_outputs: int, angle_input: int | None = ...
    ) -> None: ...
