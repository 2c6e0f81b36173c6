"""A map, checked against the simulator's limits and prepared for play."""

import math

import numpy as np

from fraglab.sim.items import ITEMS
from fraglab.sim.limits import MAX_COORDINATE, MAX_LINKS, MAX_NODES, MAX_WALLS

from fraglab.portable.vec cimport polar, vec
from fraglab.sim cimport geometry, sensors
from fraglab.sim.catalogue cimport CATALOGUE, ItemKind
from fraglab.sim.grid cimport build_grid
from fraglab.sim.level cimport RADIUS, Wall
from fraglab.sim.tiles cimport build_tiles
from fraglab.sim.routes cimport build_routes, next_hop, route_length


def _points(points, what):
    array = np.array(points, np.float32).reshape(-1, 2)
    if not (np.abs(array) <= MAX_COORDINATE).all():
        raise ValueError(f"{what} must have coordinates within {MAX_COORDINATE} of zero")
    return array


def _ring(polygon, floor_inside):
    """Return a polygon's walls with the floor on their left, however it was written down."""
    corners = _points(polygon, "walls")
    corners = corners[(corners != np.roll(corners, 1, axis=0)).any(axis=1)].tolist()
    if len(corners) < 3:
        raise ValueError("a polygon must have at least three corners")
    area = math.fsum(
        [a[0] * b[1] - a[1] * b[0] for a, b in zip(corners, corners[1:] + corners[:1])]
    )
    if (area > 0) != floor_inside:
        corners.reverse()
    first = corners.index(min(corners))
    corners = corners[first:] + corners[:first]
    return [a + b for a, b in zip(corners, corners[1:] + corners[:1])]


cdef object link_flags(const Level* level, nodes, links):
    """Return a flag for each pair of nodes that a link joins, or that lie on one spot."""
    if len(links) > MAX_LINKS:
        raise ValueError(f"a map may list {MAX_LINKS} links at most")
    spots = [tuple(node) for node in nodes.tolist()]
    index = {spot: i for i, spot in enumerate(spots)}  # one node stands for all on its spot
    flags = np.eye(len(spots), dtype=np.uint8)
    cdef int a, b
    for link in links:
        (ax, ay), (bx, by) = _points(link, "links").tolist()
        name = f"the link from ({ax:g}, {ay:g}) to ({bx:g}, {by:g})"
        a, b = index.get((ax, ay), -1), index.get((bx, by), -1)
        if a < 0 or b < 0:
            raise ValueError(f"{name} must end at nodes")
        if not geometry.walkable(level, level.nodes[min(a, b)], level.nodes[max(a, b)]):
            raise ValueError(f"{name} is not {RADIUS} clear of the walls")
        flags[a, b] = flags[b, a] = 1
    stand_ins = [index[spot] for spot in spots]
    return flags[np.ix_(stand_ins, stand_ins)].tobytes()


cdef class Arena:
    """The walls, nodes, items and routes of a map.

    The map's polygons must not cross. Nodes are its starts, path nodes and items, in that order.
    If it lists `links`, as pairs of points, routes use those alone. Otherwise links are derived.
    """

    def __init__(self, plan):
        walls = _ring(plan.outline, True)
        for obstacle in plan.obstacles:
            walls += _ring(obstacle, False)
        self.walls = np.array(walls, np.float32)
        self.nodes = _points(
            [*plan.starts, *plan.path_nodes, *[item.at for item in plan.items]], "nodes"
        )
        if len(self.walls) > MAX_WALLS or len(self.nodes) > MAX_NODES:
            raise ValueError(f"a map may have {MAX_WALLS} walls and {MAX_NODES} nodes at most")
        if len(plan.starts) == 0:
            raise ValueError("a map needs a start")

        cdef Level* level = &self.level
        self.pool = Pool()
        level.n_walls, level.n_nodes = len(self.walls), len(self.nodes)
        level.n_starts, level.n_items = len(plan.starts), len(plan.items)
        level.first_item = level.n_nodes - level.n_items
        level.n_unreachable = plan.unreachable_nodes
        level.walls = <Wall*>self.pool.take(level.n_walls, sizeof(Wall))
        # There is one spare node, because motion_lanes.pyx reads two at a time.
        level.nodes = <Vec*>self.pool.take(level.n_nodes + 1, sizeof(Vec))
        level.kinds = <const ItemKind**>self.pool.take(level.n_items, sizeof(ItemKind*))
        for i, (ax, ay, bx, by) in enumerate(walls):
            level.walls[i] = Wall(vec(ax, ay), vec(bx, by))
        for i, (x, y) in enumerate(self.nodes.tolist()):
            level.nodes[i] = vec(x, y)
            if geometry.clearance(level, level.nodes[i]) < RADIUS - 0.01:
                raise ValueError(f"the node at ({x:g}, {y:g}) is not {RADIUS} clear of the walls")
        for i, item in enumerate(plan.items):
            level.kinds[i] = &CATALOGUE.kinds[<int>list(ITEMS).index(item.kind)]
        cdef const unsigned char* listed = NULL
        cdef bytes flags
        links = getattr(plan, "links", ())  # a stored map has the key only if it lists some
        if len(links):
            flags = link_flags(level, self.nodes, links)
            listed = flags
        build_grid(level, self.pool)
        build_tiles(level, self.pool)
        build_routes(level, self.pool, listed)

    @property
    def route_lengths(self):
        """The length of the shortest route between each two nodes; infinite if there is none."""
        cdef int a, b, n = self.level.n_nodes
        return np.array(
            [[route_length(&self.level, a, b) for b in range(n)] for a in range(n)], np.float32
        )

    @property
    def links(self):
        """The pairs of nodes that are linked, whether by the map's list or by derivation."""
        cdef int a, b
        pairs = [
            (a, b)
            for b in range(self.level.n_nodes)
            for a in range(b)
            if next_hop(&self.level, a, b) == b and route_length(&self.level, a, b) < math.inf
        ]
        return np.array(pairs, np.int64).reshape(-1, 2)

    def clearance(self, float x, float y):
        """Return the distance to the nearest wall, negative off the floor."""
        return geometry.clearance(&self.level, vec(x, y))

    def sight(self, float x0, float y0, float x1, float y1):
        """Tell whether no wall stands between a point on the floor and another point."""
        return sensors.in_sight(&self.level, self.on_floor(x0, y0), vec(x1, y1))

    def cast(self, float x, float y, angles):
        """Return the distances from a point on the floor to the first wall at each angle."""
        cdef Vec eye = self.on_floor(x, y)
        cdef float reach = 4 * MAX_COORDINATE
        return np.array(
            [
                sensors.cast(&self.level, eye, polar(math.remainder(angle, math.tau)), reach)
                for angle in angles
            ],
            np.float32,
        )

    cdef Vec on_floor(self, float x, float y) except *:
        if not geometry.clearance(&self.level, vec(x, y)) >= 0:
            raise ValueError(f"({x:g}, {y:g}) is not on the floor")
        return vec(x, y)
