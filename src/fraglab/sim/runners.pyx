"""What motion.pyx does for an evolved bot that runs on the ground, for eight pawns at once."""

from fraglab.portable.lanes cimport (
    Mask, at_most, below, blend, lane_bits, lanes_copysign, lanes_max, lanes_sqrt, lowest_lane,
    splat
)
from fraglab.portable.vec cimport Vec, vec
from fraglab.sim.collision cimport slide, wall_within
from fraglab.sim.level cimport RADIUS, STRIDE, Level
from fraglab.sim.motion cimport ACCELERATION
from fraglab.sim.state cimport ALONG_LOOK, Pawn, put_pawn, set_clock


cdef inline float* floats(const Lanes* lanes) noexcept nogil:
    return <float*>lanes


cdef inline Vec get(const Vecs* vecs, int i) noexcept nogil:
    return vec(floats(&vecs.x)[i], floats(&vecs.y)[i])


cdef inline void put(Vecs* vecs, int i, Vec value) noexcept nogil:
    floats(&vecs.x)[i], floats(&vecs.y)[i] = value.x, value.y


cdef inline Vecs times(Vecs a, Lanes k) noexcept nogil:
    return Vecs(a.x * k, a.y * k)


cdef inline Vecs along(Vecs start, Vecs direction, Lanes k) noexcept nogil:
    return Vecs(start.x + direction.x * k, start.y + direction.y * k)


cdef inline Lanes dot(Vecs a, Vecs b) noexcept nogil:
    return a.x * b.x + a.y * b.y


cdef inline Vecs turned(Vecs facing, Vecs look, Vecs step) noexcept nogil:
    step.y = lanes_copysign(step.y, facing.x * look.y - facing.y * look.x)
    cdef Mask reached = at_most(step.x, dot(facing, look))
    return Vecs(
        blend(reached, look.x, facing.x * step.x - facing.y * step.y),
        blend(reached, look.y, facing.x * step.y + facing.y * step.x),
    )


cdef inline Vecs with_friction(
    const World* world, Vecs velocity, Vecs way, Lanes cap
) noexcept nogil:
    cdef Vecs swung = times(way, lanes_sqrt(dot(velocity, velocity)))
    velocity = along(velocity, Vecs(swung.x - velocity.x, swung.y - velocity.y), splat(world.grip))
    velocity = along(velocity, way, splat(world.short_tick * ACCELERATION))
    cdef Lanes floor = lanes_max(cap * cap, splat(1e-12))
    return times(velocity, cap / lanes_sqrt(lanes_max(dot(velocity, velocity), floor)))


cdef inline Vecs accelerated(Vecs velocity, Vecs wanted, Lanes most) noexcept nogil:
    cdef Vecs change = Vecs(wanted.x - velocity.x, wanted.y - velocity.y)
    return along(velocity, change, most / lanes_sqrt(lanes_max(dot(change, change), most * most)))


cdef inline int near_walls(const Runners* runners, Vecs step) noexcept nogil:
    """Return a bit for each pawn that is not in the open."""
    cdef Vecs middle = along(runners.at, step, splat(0.5))
    cdef Lanes length2 = dot(step, step)
    cdef Lanes reach = splat(RADIUS) + (length2 * splat(1.0 / 128) + splat(8))
    cdef Lanes reach2 = reach * reach
    cdef int i, near = lane_bits(below(splat(STRIDE * STRIDE), length2))
    cdef const Level* level = runners.worlds[0].level
    for i in range(runners.count):
        near |= wall_within(
            &level.cells[runners.worlds[i].pawns[0].cell], get(&middle, i), floats(&reach2)[i]
        ) << i
    return near & ((1 << runners.count) - 1)


cdef void read_pawns(Runners* runners) noexcept nogil:
    cdef const Pawn* pawn
    cdef int i
    for i in range(runners.count):
        pawn = runners.worlds[i].pawns
        put(&runners.at, i, pawn.at)
        put(&runners.velocity, i, pawn.velocity)
        put(&runners.facing, i, pawn.facing)
        put(&runners.look, i, pawn.look)
        put(&runners.turn_step, i, pawn.turn_step)
        floats(&runners.speed)[i] = pawn.speed


cdef void tick_runners(Runners* runners) noexcept nogil:
    cdef const World* first = runners.worlds[0]
    cdef Lanes tick = splat(first.short_tick)
    runners.facing = turned(runners.facing, runners.look, runners.turn_step)
    cdef Vecs way = runners.look if first.pawns[0].gait == ALONG_LOOK else runners.facing
    cdef Vecs wanted = times(way, runners.speed)
    cdef Lanes sign = lanes_copysign(splat(1), runners.speed)
    if first.friction:
        runners.velocity = with_friction(
            first, runners.velocity, times(way, sign), runners.speed * sign
        )
    else:
        runners.velocity = accelerated(runners.velocity, wanted, tick * splat(ACCELERATION))
    cdef Vecs step = times(runners.velocity, tick)
    cdef int i, sliding = near_walls(runners, step)
    runners.at = along(runners.at, step, splat(1))
    cdef Pawn* pawn
    while sliding:
        i = lowest_lane(sliding)
        sliding &= sliding - 1
        pawn = runners.worlds[i].pawns
        pawn.velocity = get(&runners.velocity, i)
        slide(runners.worlds[i], pawn, get(&wanted, i))
        put(&runners.at, i, pawn.at)
        put(&runners.velocity, i, pawn.velocity)
    cdef double time = first.time
    cdef long long ticks = first.ticks + 1
    for i in range(runners.count):
        pawn = runners.worlds[i].pawns
        pawn.velocity, pawn.facing = get(&runners.velocity, i), get(&runners.facing, i)
        pawn.last.moved = time
        put_pawn(runners.worlds[i], pawn, get(&runners.at, i))
        set_clock(runners.worlds[i], ticks)
