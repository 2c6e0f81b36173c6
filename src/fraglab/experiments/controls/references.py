"""Two bots that help to read a score, but are no fair rivals of a learner or no short scripts.

The tour knows the map, so it shows what exploration allows. The constructed network shows what the
paper's shooting network can express. As in `scripts.py`, no constant was searched for.
"""

import math
from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np

from fraglab.agents.hierarchy import shapes
from fraglab.experiments.controls.scripts import full_turn, steer
from fraglab.portable.maths import atan2
from fraglab.sim.arena import Arena
from fraglab.sim.sensors import slice_edges
from fraglab.tasks.rules import Body
from fraglab.tasks.task import Task

_VISIT = 100.0  # a node counts as visited from this near
_ARRIVAL = 60.0  # and a waypoint as reached


def tour_nodes(task: Task, body: Body) -> Iterator[tuple[float, float]]:
    """Run from node to node. Unlike an evolved explorer, it knows the map and where it is."""
    arena = task.game.arena
    x, y, heading = task.pose()
    start = int(np.argmin(_gaps2(arena.nodes, x, y)))
    for node in _tour(arena, start):
        goal_x, goal_y = arena.nodes[node].tolist()
        while True:  # at least one decision, so that nodes on one spot cannot hold up the game
            dx, dy = goal_x - x, goal_y - y
            angle = math.remainder(atan2(dy, dx) - heading, math.tau)
            yield steer(body, angle, math.sqrt(dx * dx + dy * dy))
            x, y, heading = task.pose()
            if _gaps2(arena.nodes[[node]], x, y)[0] < _ARRIVAL * _ARRIVAL:
                break


def shooter_weights(slices: int, body: Body) -> np.ndarray:
    """A genome of the paper's shooting network that turns to its target, closes in and fires.

    It uses three of the hidden units, and no memory.
    """
    inputs, hidden, outputs = shapes(slices)["shoot"]
    from_inputs, to_outputs = np.zeros((inputs, hidden)), np.zeros((hidden, outputs))
    move, turn, shoot = range(outputs)
    angles = np.array([(low + high) / 2 for low, high in pairwise(slice_edges(slices))])
    # Small sums pass through tanh almost unchanged, so this unit asks for the slice's angle. A
    # slice's value is under 1, so the turn falls a little short and does not swing to and fro.
    from_inputs[:slices, turn], to_outputs[turn, turn] = angles / full_turn(body) / 4, 4
    # This one is positive only while the target is in one of the two front slices.
    from_inputs[[slices // 2 - 1, slices // 2, slices], shoot] = 8, 8, -2
    to_outputs[shoot, shoot] = 1
    # And this one, which has only its bias, keeps the bot running at about half of its top speed.
    from_inputs[slices, move], to_outputs[move, move] = 4, 0.5
    parts = (from_inputs, np.zeros((hidden, hidden)), to_outputs)
    return np.concatenate([part.ravel() for part in parts]).astype(np.float32)


def _tour(arena: Arena, here: int) -> Iterator[int]:
    """The waypoints, without end, to the nearest of the nodes that were visited longest ago."""
    nodes, routes = arena.nodes, arena.route_lengths
    linked = np.zeros(routes.shape, bool)
    linked[tuple(arena.links.T)] = True
    linked |= linked.T
    visited = np.zeros(len(nodes))
    goal = here
    for step in count(1):
        # It may stop short of its waypoint, so only nodes well within reach are sure to be visited.
        visited[_gaps2(nodes, *nodes[here]) <= (_VISIT - _ARRIVAL / 2) ** 2] = step
        if visited[goal] == step:
            goal = int(np.lexsort((routes[here], visited))[0])
        if linked[here].any() and goal != here:
            here = int(np.argmin(np.where(linked[here], routes[here] + routes[goal], np.inf)))
        yield here


def _gaps2(points: np.ndarray, x: float, y: float) -> np.ndarray:
    dx, dy = points[:, 0] - np.float32(x), points[:, 1] - np.float32(y)
    return dx * dx + dy * dy
