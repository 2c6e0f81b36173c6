from fraglab.agents.controller import Controller

class Lstm(Controller):
    def __init__(self, n_cells: int = ...) -> None: ...
