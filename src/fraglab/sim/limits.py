"""The largest map and game that the simulator accepts."""

MAX_WALLS = 2000
MAX_NODES = 1000
MAX_LINKS = 2000  # in a map's list; derived links have no limit
MAX_COORDINATE = 32768
MAX_PAWNS = 8
