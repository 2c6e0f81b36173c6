from fraglab.portable.lanes cimport (
    Lanes, below, lane, lane_bits, lanes_max, lanes_min, lowest_lane, splat
)
from fraglab.portable.vec cimport Vec, distance2, vec
from fraglab.sim.level cimport RADIUS, Cell, NearWalls
from fraglab.sim.state cimport Pawn, World


cdef struct Gaps:  # the vectors to a point from the nearest point of each of eight walls
    Lanes x, y, length2


# Moves a pawn for one tick, sliding along walls and other pawns. `wanted` is the velocity that
# it is trying for. Afterwards its centre is still more than RADIUS - 0.51 from every wall.
cdef void slide(World* world, Pawn* pawn, Vec wanted) noexcept nogil


cdef inline Gaps gaps_to(const NearWalls* walls, Vec point) noexcept nogil:
    cdef Gaps gaps
    cdef Lanes x = splat(point.x) - walls.ax, y = splat(point.y) - walls.ay
    cdef Lanes t = (x * walls.edge_x + y * walls.edge_y) * walls.inverse_length2
    t = lanes_min(lanes_max(t, splat(0)), splat(1))
    gaps.x, gaps.y = x - t * walls.edge_x, y - t * walls.edge_y
    gaps.length2 = gaps.x * gaps.x + gaps.y * gaps.y
    return gaps


cdef inline bint wall_within(const Cell* cell, Vec point, float reach2) noexcept nogil:
    cdef int i, touching = lane_bits(below(gaps_to(cell.near, point).length2, splat(reach2)))
    for i in range(1, cell.n_near):
        touching |= lane_bits(below(gaps_to(&cell.near[i], point).length2, splat(reach2)))
    return touching != 0


cdef inline bint crowded(const World* world, Vec point, float reach) noexcept nogil:
    # Whether more than one living pawn is within reach of a point. The caller's own pawn is one.
    cdef int i, count = 0
    for i in range(world.n_pawns):
        count += (distance2(world.pawns[i].at, point) < reach * reach) & world.pawns[i].alive
    return count > 1


cdef inline int overlap(const Cell* cell, Vec point, Vec* gap) noexcept nogil:
    # Counts the walls that a pawn at the point would overlap. `gap` runs from the nearest to it.
    cdef int block, i, bits, overlaps = 0
    cdef float least = RADIUS * RADIUS
    cdef Gaps gaps
    for block in range(cell.n_near):
        gaps = gaps_to(&cell.near[block], point)
        bits = lane_bits(below(gaps.length2, splat(RADIUS * RADIUS - 0.5)))
        while bits:
            i = lowest_lane(bits)
            bits &= bits - 1
            overlaps += 1
            if lane(gaps.length2, i) < least:
                least, gap[0] = lane(gaps.length2, i), vec(lane(gaps.x, i), lane(gaps.y, i))
    return overlaps
