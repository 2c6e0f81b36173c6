# What can be seen from a point on the floor. Only the start of a line has to be on it.

from fraglab.portable.vec cimport Vec, dot
from fraglab.sim.level cimport Cell, Level, cell_at
from fraglab.sim.state cimport Pawn, World, cell_of

cdef enum:
    N_RAYS = 12
    MAX_SLICES = 48


cdef struct Slices:
    int count
    float edges[MAX_SLICES]  # the far edge of each slice on the left, from the front


cdef bint in_sight_from(const Cell* cell, Vec start, Vec end) noexcept nogil  # start's cell
# The distance to the first wall along a unit direction, or reach if that is nearer.
cdef float cast(const Level* level, Vec start, Vec direction, float reach) noexcept nogil
# N_RAYS values in (0, 1], anticlockwise from straight ahead.
cdef void wall_rays(const World* world, const Pawn* pawn, float* out) noexcept nogil

cdef int make_slices(Slices* slices, int count) except -1
# Enters an enemy in its slice, unless a nearer one is there. Slices run from the rear right,
# through the front, to the rear left.
cdef void mark_slice(const Slices* slices, Vec facing, Vec offset, float* out) noexcept nogil


cdef inline bint in_sight(const Level* level, Vec start, Vec end) noexcept nogil:
    return in_sight_from(cell_at(level, start), start, end)


cdef inline bint has_line_to(const World* world, const Pawn* pawn, Vec end) noexcept nogil:
    return in_sight_from(cell_of(world, pawn), pawn.at, end)


cdef inline bint in_cone(Vec facing, Vec offset, float cosine) noexcept nogil:
    # Both sides are squared with their signs kept, which saves a square root.
    cdef float ahead = dot(facing, offset)
    return ahead * abs(ahead) >= cosine * abs(cosine) * dot(offset, offset)
