"""Times several kinds of work in turns, so that a slow spell of the machine falls on them all."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

TURNS = 5


class Work(NamedTuple):
    """`play` returns its number of decisions, and `clock` the CPU seconds spent so far."""

    play: Callable[[], int]
    clock: Callable[[], float] = time.process_time
    length: float = 1  # of its measurement, relative to the others'


def rates(works: Mapping[str, Work], seconds: float) -> dict[str, float]:
    """All the decisions of each work over all its CPU time, after one call to warm up."""
    decisions, spent = dict.fromkeys(works, 0), dict.fromkeys(works, 0.0)
    for work in works.values():
        work.play()
    for turn in range(1, TURNS + 1):
        for name, work in works.items():
            start = work.clock() - spent[name]
            while spent[name] < work.length * seconds * turn / TURNS:
                decisions[name] += work.play()
                spent[name] = work.clock() - start
    return {name: decisions[name] / spent[name] for name in works}
