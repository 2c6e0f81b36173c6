"""Scripted bots, with the same body and actions as the evolved ones.

Their constants follow from the tasks' rules. None was searched for.
"""

import math
from collections.abc import Callable, Iterator
from itertools import count, pairwise

import numpy as np

from fraglab.agents.hierarchy import shapes
from fraglab.portable.maths import atan2
from fraglab.sim.arena import Arena
from fraglab.sim.sensors import slice_edges
from fraglab.study.recipes import RAYS
from fraglab.tasks.rules import Body
from fraglab.tasks.task import Task

# Yields an action for each decision of the episode that a task has just begun.
Script = Callable[[Task, Body], Iterator[tuple[float, float]]]

_GROUND_SPEED = 440.0
_VISIT = 100.0  # a node counts as visited from this near
_ARRIVAL = 60.0  # and a waypoint as reached
_WAYPOINT_RANGE = 1000.0  # the distance that the path sensor reports as 1


def follow_waypoints(task: Task, body: Body) -> Iterator[tuple[float, float]]:
    """Head for the waypoint, from the two inputs that the evolved path follower has for it."""
    while True:
        angle, distance = task.observe()[RAYS:].tolist()
        yield _steer(body, angle * math.pi, distance * _WAYPOINT_RANGE)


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
            yield _steer(body, angle, math.sqrt(dx * dx + dy * dy))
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
    from_inputs[:slices, turn], to_outputs[turn, turn] = angles / _full_turn(body) / 4, 4
    # This one is positive only while the target is in one of the two front slices.
    from_inputs[[slices // 2 - 1, slices // 2, slices], shoot] = 8, 8, -2
    to_outputs[shoot, shoot] = 1
    # And this one, which has only its bias, keeps the bot running at about half of its top speed.
    from_inputs[slices, move], to_outputs[move, move] = 4, 0.5
    parts = (from_inputs, np.zeros((hidden, hidden)), to_outputs)
    return np.concatenate([part.ravel() for part in parts]).astype(np.float32)


def _steer(body: Body, angle: float, distance: float) -> tuple[float, float]:
    """The action that heads for a point, and goes no further in one decision than that point."""
    stride = _GROUND_SPEED * (2 if body.stretch_outputs else 1) * body.decision_period
    can_turn = _full_turn(body)
    if not body.strafe and body.turn_rate is not None:
        can_turn = min(can_turn, body.turn_rate * math.pi / 180 * body.decision_period / 2)
    move = min(distance / stride, 1.0) if abs(angle) <= can_turn else 0.0
    return move, angle / _full_turn(body)


def _full_turn(body: Body) -> float:
    return math.pi if body.stretch_outputs else 1.0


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
