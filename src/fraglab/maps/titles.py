"""The maps' names as readers see them."""

_TITLES = {"trainingday": "TrainingDay", "trite": "Trite", "bigroom": "Bigroom"}


def map_title(name: str) -> str:
    """A shipped map's name as the game spells it. Any other name stays as it is."""
    return _TITLES.get(name, name)
