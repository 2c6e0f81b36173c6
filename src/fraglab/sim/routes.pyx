"""The shortest routes between all of a map's nodes, over listed or derived links."""

from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY

from fraglab.portable.vec cimport distance
from fraglab.sim.geometry cimport walkable
from fraglab.sim.level cimport Cell
from fraglab.sim.sensors cimport in_sight

cdef enum:
    LONGEST_LINK = 1200  # the longest link of the game's Trite is 1181


cdef int add_links(Level* level, float longest) except -1:
    """Link the nodes that have no route yet and a straight walk; return how many links."""
    cdef int a, b, n = level.n_nodes, added = 0
    cdef float length
    for a in range(n):
        PyErr_CheckSignals()
        for b in range(a + 1):
            length = distance(level.nodes[a], level.nodes[b])
            if length > longest or route_length(level, a, b) < INFINITY:
                continue
            if a == b or walkable(level, level.nodes[a], level.nodes[b]):
                level.route_length[a * n + b] = level.route_length[b * n + a] = length
                added += 1
    return added


cdef int shorten(Level* level) except -1:
    """Floyd and Warshall's algorithm."""
    cdef int via, goal, node, n = level.n_nodes
    cdef float length
    for via in range(n):
        PyErr_CheckSignals()
        for goal in range(n):
            for node in range(n):
                length = route_length(level, node, via) + route_length(level, via, goal)
                # The margin keeps rounding from choosing between equal routes, or making a loop.
                if length + <float>0.1 < route_length(level, node, goal):
                    level.route_length[goal * n + node] = length
                    level.next_hop[goal * n + node] = next_hop(level, node, via)
    return 0


cdef int build_routes(Level* level, Pool pool, const unsigned char* listed) except -1:
    cdef int i, n = level.n_nodes
    level.route_length = <float*>pool.take(n * n, sizeof(float))
    level.next_hop = <short*>pool.take(n * n, sizeof(short))
    for i in range(n * n):
        level.route_length[i], level.next_hop[i] = INFINITY, i // n
        if listed != NULL and listed[i]:
            level.route_length[i] = distance(level.nodes[i // n], level.nodes[i % n])
    if listed != NULL:
        return shorten(level)
    add_links(level, LONGEST_LINK)
    shorten(level)
    if add_links(level, INFINITY):  # longer links only join what would be apart
        shorten(level)
    return 0


cdef int join_route(const Level* level, Vec point, int goal) noexcept nogil:
    cdef const Cell* cell = cell_at(level, point)
    cdef int i, node, best
    cdef float length, shortest
    cdef int blocked = 0  # a bit for each entry
    while True:  # the best entry is nearly always in sight, so only that one is looked at
        best, shortest = -1, INFINITY
        for i in range(cell.n_entries):
            node = cell.entries[i]
            length = distance(point, level.nodes[node]) + route_length(level, node, goal)
            if length < shortest and not blocked >> i & 1:
                best, shortest = i, length
        if best < 0:
            return cell.entries[0]
        if in_sight(level, point, level.nodes[cell.entries[best]]):
            return cell.entries[best]
        blocked |= 1 << best
