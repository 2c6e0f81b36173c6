"""The rules of motion.pyx in vector lanes, which move one pawn in each of eight games at once.

motion.pyx states and explains the rules. A function here repeats the arithmetic of the function
with the same name there, in the same order. Where that one branches, this one computes both sides
and blends them. tests/core/test_episodes.py holds the two forms equal to the bit.
"""

from fraglab.portable.lanes cimport (
    LANES, Fields, Lanes, Mask, as_floats, at_most, below, blend, has_flag, holds, lane_bits,
    lanes_copysign, lanes_max, lanes_sqrt, look_up, lowest_lane, mask_of, read_fields, splat,
    table_index, where, write_fields
)
from fraglab.portable.vec cimport Vec, vec
from fraglab.sim.collision cimport slide, wall_within
from fraglab.sim.level cimport ITEM_REACH, NEAR_ITEM, NEAR_NODE, TILES, RADIUS, STRIDE, Level
from fraglab.sim.motion cimport (
    ACCELERATION, AIR_CONTROL, ARRIVED, SLOW_PACE, STANDSTILL, pass_stops
)
from fraglab.sim.state cimport (
    AHEAD, ALONG_LOOK, AT_TARGET, AT_TRAVEL, HALT, ON_ROUTE, TO_POINT, Pawn, airborne
)


cdef struct Vecs:
    Lanes x, y


cdef struct Runners:  # the pawn with one index in each world, and copies of their fields
    World** worlds
    int index
    Pawn* pawns[LANES]
    Vecs at, velocity, facing, turn_step, look, goal
    Lanes speed  # slowed if the pawn crouches or walks
    Lanes alive, gait, gaze, target  # these four hold ints


cdef inline Vec get(const Vecs* vecs, int i) noexcept nogil:
    return vec((<const float*>&vecs.x)[i], (<const float*>&vecs.y)[i])


cdef inline Vecs minus(Vecs a, Vecs b) noexcept nogil:
    return Vecs(a.x - b.x, a.y - b.y)


cdef inline Vecs times(Vecs a, Lanes k) noexcept nogil:
    return Vecs(a.x * k, a.y * k)


cdef inline Vecs along(Vecs start, Vecs direction, Lanes k) noexcept nogil:
    return Vecs(start.x + direction.x * k, start.y + direction.y * k)


cdef inline Lanes dot(Vecs a, Vecs b) noexcept nogil:
    return a.x * b.x + a.y * b.y


cdef inline Mask closer(Vecs a, Vecs b, Lanes reach) noexcept nogil:
    return below(dot(minus(a, b), minus(a, b)), reach * reach)


cdef inline Vecs either(Mask first, Vecs a, Vecs b) noexcept nogil:
    return Vecs(blend(first, a.x, b.x), blend(first, a.y, b.y))


cdef inline Vecs unit(Vecs a) noexcept nogil:
    cdef Lanes length = lanes_sqrt(dot(a, a))
    return either(below(splat(1e-6), length), times(a, splat(1) / length), Vecs(splat(1), splat(0)))


cdef inline Fields read(const Runners* runners, const void* field) noexcept nogil:
    """Read four fields of each world. `field` is where they begin in the first world."""
    return read_fields(<void**>runners.pawns, <const char*>field - <const char*>runners.pawns[0])


cdef inline void write(const Runners* runners, const void* field, Fields values) noexcept nogil:
    write_fields(<void**>runners.pawns, <const char*>field - <const char*>runners.pawns[0], values)


cdef inline Lanes square_at(
    const Level* level, Vecs at, float inverse_size, int columns
) noexcept nogil:
    cdef Vecs origin = Vecs(splat(level.origin.x), splat(level.origin.y))
    at = times(minus(at, origin), splat(inverse_size))
    return table_index(at.y, columns, at.x)


cdef inline Lanes tile_at(const Level* level, Vecs at) noexcept nogil:
    return look_up(
        level.tiles, square_at(level, at, level.inverse_tile_size, level.columns * TILES)
    )


cdef inline void find_pawns(Runners* runners, World** worlds, int index) noexcept nogil:
    runners.worlds, runners.index = worlds, index
    cdef int i
    for i in range(LANES):
        runners.pawns[i] = &worlds[i].pawns[index]


cdef inline void read_pawns(Runners* runners) noexcept nogil:
    cdef const Pawn* first = runners.pawns[0]
    cdef Fields four = read(runners, &first.at)
    runners.at, runners.alive = Vecs(four.a, four.b), four.d
    four = read(runners, &first.velocity)
    runners.velocity, runners.facing = Vecs(four.a, four.b), Vecs(four.c, four.d)
    four = read(runners, &first.turn_step)
    runners.turn_step, runners.look = Vecs(four.a, four.b), Vecs(four.c, four.d)
    four = read(runners, &first.gait)
    runners.gait, runners.gaze, runners.target, runners.speed = four.a, four.b, four.c, four.d
    four = read(runners, &first.goal)
    runners.goal = Vecs(four.a, four.b)
    runners.speed *= blend(holds(four.c, False) & holds(four.d, False), splat(1), splat(SLOW_PACE))


cdef inline void write_pawns(const Runners* runners) noexcept nogil:
    cdef const Pawn* first = runners.pawns[0]
    cdef const Level* level = runners.worlds[0].level
    cdef Vecs at = runners.at, velocity = runners.velocity, facing = runners.facing
    cdef Lanes cell = square_at(level, at, level.inverse_cell_size, level.columns)
    write(runners, &first.at, Fields(at.x, at.y, cell, runners.alive))
    write(runners, &first.velocity, Fields(velocity.x, velocity.y, facing.x, facing.y))


cdef inline Vecs next_stop(const Runners* runners) noexcept nogil:
    cdef const Vec* nodes = runners.worlds[0].level.nodes
    cdef void* waypoints[LANES]
    cdef int i
    for i in range(LANES):
        waypoints[i] = <void*>&nodes[runners.pawns[i].waypoint]
    cdef Fields four = read_fields(waypoints, 0)
    return either(holds(runners.gait, ON_ROUTE), Vecs(four.a, four.b), runners.goal)


cdef inline Mask travels(const Runners* runners) noexcept nogil:
    return holds(runners.alive, True) & (
        holds(runners.gait, TO_POINT) | holds(runners.gait, ON_ROUTE)
    )


cdef inline Vecs way_to_go(Runners* runners, int in_use) noexcept nogil:
    cdef Vecs stop = next_stop(runners)
    cdef int i, arrived = lane_bits(travels(runners) & closer(runners.at, stop, splat(ARRIVED)))
    if arrived:
        arrived &= in_use
        while arrived:
            i = lowest_lane(arrived)
            arrived &= arrived - 1
            pass_stops(runners.worlds[i], runners.pawns[i])
        runners.gait = read(runners, &runners.pawns[0].gait).a
        stop = next_stop(runners)
    cdef Mask going = travels(runners)
    cdef Vecs way = unit(minus(stop, runners.at))
    runners.look = either(going & holds(runners.gaze, AT_TRAVEL), way, runners.look)
    return Vecs(where(going, way.x), where(going, way.y))


cdef inline Vecs target_position(const Runners* runners) noexcept nogil:
    cdef const World* first = runners.worlds[0]
    cdef Vecs at = runners.at
    cdef Fields other
    cdef int i
    for i in range(first.n_pawns):
        if i != runners.index:
            other = read(runners, &first.pawns[i].at)
            at = either(holds(runners.target, i), Vecs(other.a, other.b), at)
    return at


cdef inline Vecs turned(const Runners* runners) noexcept nogil:
    cdef Vecs facing = runners.facing, look = runners.look, step = runners.turn_step
    step.y = lanes_copysign(step.y, facing.x * look.y - facing.y * look.x)
    cdef Vecs part_way = Vecs(
        facing.x * step.x - facing.y * step.y, facing.x * step.y + facing.y * step.x
    )
    return either(at_most(step.x, dot(facing, look)), look, part_way)


cdef inline Vecs with_friction(
    const World* world, Vecs velocity, Vecs way, Lanes cap
) noexcept nogil:
    cdef Vecs swung = times(way, lanes_sqrt(dot(velocity, velocity)))
    velocity = along(velocity, minus(swung, velocity), splat(world.grip))
    velocity = along(velocity, way, splat(world.short_tick * ACCELERATION))
    cdef Lanes floor = lanes_max(cap * cap, splat(1e-12))
    return times(velocity, cap / lanes_sqrt(lanes_max(dot(velocity, velocity), floor)))


cdef inline Vecs coasted(const World* world, Vecs velocity) noexcept nogil:
    velocity = times(velocity, splat(world.coasting))
    cdef Mask moves = below(splat(STANDSTILL * STANDSTILL), dot(velocity, velocity))
    return Vecs(where(moves, velocity.x), where(moves, velocity.y))


cdef inline Vecs accelerated(
    const World* world, Vecs velocity, Vecs wanted, Mask flying
) noexcept nogil:
    cdef Lanes most = splat(world.short_tick * ACCELERATION)
    most = blend(flying, most * splat(AIR_CONTROL), most)
    cdef Vecs change = minus(wanted, velocity)
    cdef Lanes gain = dot(change, wanted), wanted2 = dot(wanted, wanted)
    change = either(flying & below(gain, splat(0)), along(change, wanted, -gain / wanted2), change)
    cdef Lanes share = most / lanes_sqrt(lanes_max(dot(change, change), most * most))
    return either(flying & at_most(wanted2, splat(0)), velocity, along(velocity, change, share))


cdef inline Vecs new_velocity(const Runners* runners, Vecs way, Vecs wanted) noexcept nogil:
    cdef const World* world = runners.worlds[0]
    cdef Lanes sign = lanes_copysign(splat(1), runners.speed)
    cdef Mask halts = holds(runners.gait, HALT)
    cdef Vecs velocity = runners.velocity
    cdef int i, flying = 0
    for i in range(LANES):
        flying |= airborne(runners.worlds[i], runners.pawns[i]) << i
    if not world.friction:
        return accelerated(world, velocity, wanted, mask_of(flying))
    cdef Vecs result = with_friction(world, velocity, times(way, sign), runners.speed * sign)
    if lane_bits(halts):
        result = either(halts, coasted(world, velocity), result)
    if flying:
        result = either(
            mask_of(flying), accelerated(world, velocity, wanted, mask_of(flying)), result
        )
    return result


cdef inline int not_in_the_open(const Runners* runners, Vecs step, int moving) noexcept nogil:
    """Return a bit for each moving pawn whose step may touch something."""
    cdef const World* first = runners.worlds[0]
    cdef Vecs middle = along(runners.at, step, splat(0.5))
    cdef Lanes length2 = dot(step, step)
    cdef Lanes half = length2 * splat(1.0 / 128) + splat(8)
    cdef Lanes reach2 = (splat(RADIUS) + half) * (splat(RADIUS) + half)
    cdef Mask touching = below(splat(STRIDE * STRIDE), length2)
    cdef Fields other
    cdef int i, walls = 0
    for i in range(first.n_pawns):
        if i != runners.index:
            other = read(runners, &first.pawns[i].at)
            touching |= holds(other.d, True) & closer(
                Vecs(other.a, other.b), middle, splat(2 * RADIUS) + half
            )
    # A step's middle is at most `half` from its start, so a pawn with this much room is clear.
    cdef Lanes room = as_floats(tile_at(first.level, runners.at))
    cdef int doubtful = moving & lane_bits(below(room, splat(RADIUS) + half + half))
    while doubtful:
        i = lowest_lane(doubtful)
        doubtful &= doubtful - 1
        walls |= wall_within(
            &first.level.cells[runners.pawns[i].cell], get(&middle, i), (<float*>&reach2)[i]
        ) << i
    return walls | moving & lane_bits(touching)


cdef inline Vecs steer(Runners* runners, int in_use) noexcept nogil:
    """Set the look and the facing, and return the direction in which each pawn wants to go."""
    cdef Mask alive = holds(runners.alive, True)
    cdef Mask watching = alive & holds(runners.gaze, AT_TARGET)
    cdef Vecs way = Vecs(splat(0), splat(0)), step = runners.turn_step
    cdef Fields turning
    if lane_bits(travels(runners) | watching):
        way = way_to_go(runners, in_use)
        runners.look = either(
            watching, unit(minus(target_position(runners), runners.at)), runners.look
        )
        turning = Fields(step.x, step.y, runners.look.x, runners.look.y)
        write(runners, &runners.pawns[0].turn_step, turning)
    runners.facing = either(alive, turned(runners), runners.facing)
    way = either(holds(runners.gait, AHEAD), runners.facing, way)
    return either(holds(runners.gait, ALONG_LOOK), runners.look, way)


cdef void move_together(World** worlds, int count, int index) noexcept nogil:
    cdef int i, in_use = (1 << count) - 1
    cdef Runners runners
    find_pawns(&runners, worlds, index)
    read_pawns(&runners)
    cdef Vecs way = steer(&runners, in_use)
    cdef Vecs wanted = times(way, runners.speed), velocity = runners.velocity
    cdef Mask at_rest = holds(runners.gait, HALT) & at_most(dot(velocity, velocity), splat(0))
    cdef Mask moves = holds(runners.alive, True) & ~at_rest
    cdef int sliding, moving = lane_bits(moves)
    if not moving:
        write_pawns(&runners)
        return
    runners.velocity = either(moves, new_velocity(&runners, way, wanted), velocity)
    cdef double spare
    # A pawn that does not move writes to `spare`, which saves a branch.
    for i in range(LANES):
        (&runners.pawns[i].last.moved if moving >> i & 1 else &spare)[0] = worlds[i].time
    cdef Vecs step = times(runners.velocity, splat(worlds[0].short_tick))
    sliding = not_in_the_open(&runners, step, moving)
    runners.at = either(mask_of(moving & ~sliding), along(runners.at, step, splat(1)), runners.at)
    write_pawns(&runners)
    sliding &= in_use
    while sliding:
        i = lowest_lane(sliding)
        sliding &= sliding - 1
        slide(worlds[i], runners.pawns[i], get(&wanted, i))


cdef Nearby look_around(World** worlds, int index) noexcept nogil:
    cdef const World* first = worlds[0]
    cdef Runners runners
    find_pawns(&runners, worlds, index)
    cdef Fields four = read(&runners, &runners.pawns[0].at)
    cdef Vecs drop, at = Vecs(four.a, four.b)
    cdef Lanes tile = tile_at(first.level, at)
    cdef Mask pickup = has_flag(tile, NEAR_ITEM)
    cdef int i
    for i in range(first.n_pawns if first.pickups else 0):
        drop = Vecs(read(&runners, &first.drops_x[i]).a, read(&runners, &first.drops_y[i]).a)
        pickup |= closer(drop, at, splat(ITEM_REACH + 1))
    return Nearby(lane_bits(pickup), lane_bits(has_flag(tile, NEAR_NODE)))
