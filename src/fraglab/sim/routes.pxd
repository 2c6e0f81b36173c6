# Shortest routes over the navigation graph.

from fraglab.portable.pool cimport Pool
from fraglab.portable.vec cimport Vec
from fraglab.sim.level cimport Level, cell_at

# `listed` has a flag for each pair of nodes that is linked; if it is NULL, links are derived.
cdef int build_routes(Level* level, Pool pool, const unsigned char* listed) except -1
# The node in sight of a point through which the route to a goal node is shortest.
cdef int join_route(const Level* level, Vec point, int goal) noexcept nogil


cdef inline float route_length(const Level* level, int node, int goal) noexcept nogil:
    return level.route_length[goal * level.n_nodes + node]


cdef inline int next_hop(const Level* level, int node, int goal) noexcept nogil:
    return level.next_hop[goal * level.n_nodes + node]


cdef inline int nearest_node(const Level* level, Vec point) noexcept nogil:
    # The answer is the same for every point of a grid cell.
    return cell_at(level, point).entries[0]
