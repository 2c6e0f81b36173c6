from fraglab.agents.network import Network

class Elman(Network):
    n_hidden: int
    def __init__(
        self, n_observations: int, n_hidden: int, n_outputs: int, angle_input: int | None = ...
    ) -> None: ...
