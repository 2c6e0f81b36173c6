# The geometry of a shot's path, which traces, projectiles and grenades share.

from libc.math cimport INFINITY, fabsf, sqrtf

from fraglab.portable.lanes cimport (
    LANES, Fields, Lanes, at_most, holds, lane_bits, lanes_max, larger, read_fields, splat
)
from fraglab.portable.vec cimport Vec, cross, dot, minus, unit, vec
from fraglab.sim.collision cimport overlap, wall_within
from fraglab.sim.level cimport cell_at
from fraglab.sim.sensors cimport cast
from fraglab.sim.state cimport Projectile, World

cdef enum:
    SHORT_OF_WALL = 2  # projectiles stop here, so that they are always on the floor


cdef struct Mark:  # what a projectile is meant for
    float gap  # its distance, or zero for a shot that is not aimed
    bint at_feet


cdef inline float entry(
    Vec start, Vec direction, float reach, Vec centre, float radius
) noexcept nogil:
    # Return how far along a ray a disc begins: zero from inside, infinity for a clear miss.
    cdef Vec offset = minus(centre, start)
    cdef float ahead = dot(offset, direction), aside = cross(direction, offset)
    if larger(larger(-ahead, ahead - radius - reach), fabsf(aside) - radius) > 0:  # one branch
        return INFINITY
    return max(ahead - sqrtf(radius * radius - aside * aside), <float>0)


cdef inline int near_path(
    const World* world, const Projectile* path, float reach, float radius
) noexcept nogil:
    # Return a bit for each living pawn but the owner that is near a ray, for `entry` to examine.
    cdef void* pawns[LANES]
    cdef int i
    for i in range(LANES):  # as many as PAWN_SLOTS; a slot that is not in use is never alive
        pawns[i] = <void*>&world.pawns[i]
    cdef Fields four = read_fields(pawns, 0)
    cdef Lanes x = four.a - splat(path.at.x), y = four.b - splat(path.at.y), alive = four.d
    cdef Lanes dx = splat(path.direction.x), dy = splat(path.direction.y)
    cdef Lanes ahead = x * dx + y * dy, aside = dx * y - dy * x
    cdef Lanes beyond = lanes_max(-ahead, ahead - splat(reach))
    cdef Lanes off = lanes_max(lanes_max(aside, -aside), beyond)
    cdef int near = lane_bits(holds(alive, True) & at_most(off, splat(radius + <float>1)))
    return near & ~(1 << path.owner)


cdef inline void set_off(const World* world, Projectile* shot, Vec direction) noexcept nogil:
    shot.direction = direction
    cdef float room = cast(world.level, shot.at, direction, shot.mode.reach)
    shot.to_wall = max(room - SHORT_OF_WALL, <float>0)


cdef inline bint on_a_wall(const World* world, Vec point) noexcept nogil:
    # Tell whether a point is too close to a wall to be sure which side it is on.
    return wall_within(cell_at(world.level, point), point, 0.05)


cdef inline Vec wall_normal(const World* world, Vec point) noexcept nogil:
    cdef Vec gap = vec(0, 0)
    overlap(cell_at(world.level, point), point, &gap)
    return unit(gap)
