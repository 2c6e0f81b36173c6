"""Moves a pawn that may touch something.

It advances less than its radius at a time and is then pushed out of whatever it overlaps. If that
leaves it squeezed, it stays where it was. So it cannot pass a wall, however thin, at any speed.
"""

from fraglab.portable.lanes cimport larger
from fraglab.portable.vec cimport along, distance2, dot, minus, norm, times, unit
from fraglab.sim.level cimport RADIUS
from fraglab.sim.state cimport cell_of, put_pawn

cdef enum:
    LONGEST_ADVANCE = 24
    # An advance with its pushes may be this long. To pass a wall it would have to be 49.
    LONGEST_SHIFT = 40


cdef inline bint head_on(Vec motion, Vec normal) noexcept nogil:
    """Tell whether a motion is within 60 degrees of straight into a surface."""
    cdef float into = -dot(motion, normal)
    return (into > 0) & (<float>4 * into * into > dot(motion, motion))


cdef inline Vec deflected(Vec velocity, Vec normal) noexcept nogil:
    return along(velocity, normal, larger(-dot(velocity, normal), 0))


cdef inline bint may_repeat(const World* world, double event) noexcept nogil:
    """Tell whether a touch counts as a new event. At most two in a second do."""
    return world.time - event > 0.499


cdef inline void note_bump(const World* world, Pawn* pawn) noexcept nogil:
    if may_repeat(world, pawn.last.bumped):
        pawn.last.bumped = world.time


cdef inline bint blocks(const Pawn* other, const Pawn* pawn) noexcept nogil:
    # Two pawns that spawned in one place may walk apart.
    cdef float apart = 2 * RADIUS - 2
    return other.alive and other != pawn and distance2(other.at, pawn.at) > apart * apart


cdef inline int push_from_pawns(World* world, Pawn* pawn, Vec* to) noexcept nogil:
    cdef int i, pushes = 0
    cdef Pawn* other
    cdef Vec normal
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        if distance2(to[0], other.at) < 4 * RADIUS * RADIUS and blocks(other, pawn):
            normal = unit(minus(to[0], other.at))
            to[0] = along(other.at, normal, 2 * RADIUS)
            pawn.velocity = deflected(pawn.velocity, normal)
            note_bump(world, pawn)
            note_bump(world, other)
            pushes += 1
    return pushes


cdef inline int push_from_walls(
    const World* world, Pawn* pawn, const Cell* cell, Vec wanted, Vec* to
) noexcept nogil:
    """Push the point out of the deepest wall that it overlaps; return how many it overlaps."""
    cdef Vec normal = vec(0, 0)
    cdef int overlaps = overlap(cell, to[0], &normal)
    if overlaps == 0:
        return 0
    cdef float gap = larger(norm(normal), 1e-3)
    normal = times(normal, <float>1 / gap)
    to[0] = along(to[0], normal, RADIUS - gap)
    if may_repeat(world, pawn.last.hit_wall) & (
        head_on(pawn.velocity, normal) | head_on(wanted, normal)
    ):
        pawn.last.hit_wall = world.time
        pawn.wall_hits += 1
    pawn.velocity = deflected(pawn.velocity, normal)
    return overlaps


cdef inline bint squeezed(const World* world, const Pawn* pawn, Vec to, bint alone) noexcept nogil:
    if distance2(to, pawn.at) > LONGEST_SHIFT * LONGEST_SHIFT:
        return True
    if wall_within(cell_of(world, pawn), to, RADIUS * (RADIUS - 1)):
        return True
    cdef float apart = 2 * RADIUS - 1
    cdef int i
    for i in range(0 if alone else world.n_pawns):
        if distance2(to, world.pawns[i].at) < apart * apart and blocks(&world.pawns[i], pawn):
            return True
    return False


cdef void slide(World* world, Pawn* pawn, Vec wanted) noexcept nogil:
    cdef float tick = world.short_tick
    cdef int pushes, advances = 1 + <int>(norm(pawn.velocity) * (tick / LONGEST_ADVANCE))
    cdef bint alone = not crowded(world, pawn.at, 2 * RADIUS + advances * LONGEST_SHIFT)
    cdef const Cell* cell
    cdef Vec to
    tick /= advances
    for _ in range(advances):
        cell = cell_of(world, pawn)
        to = along(pawn.at, pawn.velocity, tick)
        pushes = 0 if alone else push_from_pawns(world, pawn, &to)
        pushes += push_from_walls(world, pawn, cell, wanted, &to)
        if pushes > 1:  # a corner
            push_from_walls(world, pawn, cell, wanted, &to)
        if pushes and squeezed(world, pawn, to, alone):
            pawn.velocity = vec(0, 0)
            return
        put_pawn(world, pawn, to)
