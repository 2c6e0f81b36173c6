"""Turning, accelerating, following routes, jumping and dodging."""

from libc.math cimport M_PI, copysignf, fabsf, sqrtf

from fraglab.portable.lanes cimport if_at_least, larger
from fraglab.portable.maths cimport exp, log
from fraglab.portable.vec cimport (
    along, cross, dot, minus, norm, polar, rotate, times, unit, vec
)
from fraglab.sim.collision cimport crowded, slide, wall_within
from fraglab.sim.level cimport RADIUS, STRIDE
from fraglab.sim.routes cimport join_route, nearest_node
from fraglab.sim.sensors cimport has_line_to
from fraglab.sim.state cimport (
    ALONG_LOOK, AT_TARGET, AT_TRAVEL, GRAVITY, airborne, cell_of, put_pawn
)

cdef enum:
    DODGE_SPEED = 660
    DODGE_LIFT = 210
    GROUND_FRICTION = 8

cdef double SERVER_TICK = 0.04  # game seconds

SLOW_PACE = 0.4
AIR_CONTROL = 0.35

cdef float PACE[2]
PACE = [1, SLOW_PACE]  # upright and running; crouched or walking


cdef void set_friction(World* world, bint friction) noexcept nogil:
    """Compound the friction of the game's server, whose tick is shorter, over one of our ticks."""
    cdef double server_ticks = world.tick / SERVER_TICK
    world.friction = friction
    world.grip = 1 - exp(server_ticks * log(1 - GROUND_FRICTION * SERVER_TICK))
    world.coasting = exp(server_ticks * log(1 - 2 * GROUND_FRICTION * SERVER_TICK))


cdef Vec turn_step(const World* world, float radians_a_second) noexcept nogil:
    cdef float angle = radians_a_second * world.tick
    return polar(angle) if angle < M_PI else vec(-2, 0)  # -2 is below any cosine: no limit


cdef void travel_to(const World* world, Pawn* pawn, Vec goal, float speed) noexcept nogil:
    go_straight_to(pawn, goal, speed)
    if not has_line_to(world, pawn, goal):
        pawn.gait = ON_ROUTE
        pawn.goal_node = nearest_node(world.level, goal)
        pawn.waypoint = join_route(world.level, pawn.at, pawn.goal_node)


cdef void keep_to_route(const World* world, Pawn* pawn) noexcept nogil:
    if travels(pawn):
        if not has_line_to(world, pawn, next_stop(world, pawn)):
            travel_to(world, pawn, pawn.goal, pawn.speed)


cdef void jump(const World* world, Pawn* pawn, float upward_speed) noexcept nogil:
    if not airborne(world, pawn):
        pawn.crouched = False
        pawn.lands_at = world.time + 2 * upward_speed / GRAVITY


cdef void dodge(const World* world, Pawn* pawn, Vec direction) noexcept nogil:
    if not airborne(world, pawn):
        pawn.velocity = times(direction, DODGE_SPEED)
        jump(world, pawn, DODGE_LIFT)


cdef inline Vec way_to_go(const World* world, Pawn* pawn) noexcept nogil:
    """Return the direction of a pawn's goal or waypoint, or a null vector once it is there."""
    pass_stops(world, pawn)
    if pawn.gait == HALT:
        return vec(0, 0)
    cdef Vec way = unit(minus(next_stop(world, pawn), pawn.at))
    if pawn.gaze == AT_TRAVEL:
        pawn.look = way
    return way


# The functions below run for every pawn at every tick. They select between values in place of
# branching, because the conditions are unpredictable and known only after much arithmetic.
# motion_lanes.pyx repeats them and way_to_go in vector lanes, and a test holds the two equal.

cdef inline Vec turned(const Pawn* pawn) noexcept nogil:
    cdef Vec step = pawn.turn_step
    step.y = copysignf(step.y, cross(pawn.facing, pawn.look))
    cdef Vec part_way = rotate(pawn.facing, step)
    cdef float cosine = dot(pawn.facing, pawn.look)
    return vec(
        if_at_least(cosine, step.x, pawn.look.x, part_way.x),
        if_at_least(cosine, step.x, pawn.look.y, part_way.y),
    )


cdef inline Vec with_friction(const World* world, Vec velocity, Vec way, float cap) noexcept nogil:
    """Swing the velocity towards a unit direction, add the acceleration, and cap the speed (M1)."""
    velocity = along(velocity, minus(times(way, norm(velocity)), velocity), world.grip)
    velocity = along(velocity, way, world.short_tick * ACCELERATION)
    # The floor keeps a cap of zero from dividing zero by zero.
    cdef float floor = larger(cap * cap, 1e-12)
    return times(velocity, cap / sqrtf(larger(dot(velocity, velocity), floor)))


cdef inline Vec coasted(const World* world, Vec velocity) noexcept nogil:
    velocity = times(velocity, world.coasting)
    return velocity if dot(velocity, velocity) > STANDSTILL * STANDSTILL else vec(0, 0)


cdef inline Vec accelerated(const World* world, const Pawn* pawn, Vec wanted) noexcept nogil:
    """Approach the wanted velocity by the acceleration alone: in the air, or without friction."""
    cdef float most = world.short_tick * ACCELERATION
    cdef Vec change = minus(wanted, pawn.velocity)
    if airborne(world, pawn):
        # A pawn can steer in the air, but neither brakes nor loses the speed of a dodge or a blow.
        most *= AIR_CONTROL
        if dot(wanted, wanted) == 0:
            return pawn.velocity
        if dot(change, wanted) < 0:
            change = along(change, wanted, -dot(change, wanted) / dot(wanted, wanted))
    return along(pawn.velocity, change, most / sqrtf(larger(dot(change, change), most * most)))


cdef inline bint in_the_open(const World* world, const Pawn* pawn, Vec step) noexcept nogil:
    """Tell whether a disc around the whole step touches nothing."""
    cdef Vec middle = along(pawn.at, step, 0.5)
    cdef float length2 = dot(step, step)
    # This is at least half the step's length, and needs no square root. It is exact at 32.
    cdef float half = length2 * <float>(1.0 / 128) + <float>8
    cdef int touching = length2 > STRIDE * STRIDE
    touching |= wall_within(cell_of(world, pawn), middle, (RADIUS + half) * (RADIUS + half))
    touching |= crowded(world, middle, 2 * RADIUS + half)
    return not touching


cdef void move(World* world, Pawn* pawn) noexcept nogil:
    cdef Vec way = vec(0, 0)
    if travels(pawn):
        way = way_to_go(world, pawn)
    if pawn.gaze == AT_TARGET:
        pawn.look = unit(minus(world.pawns[pawn.target].at, pawn.at))
    pawn.facing = turned(pawn)
    if pawn.gait == AHEAD:
        way = pawn.facing
    elif pawn.gait == ALONG_LOOK:
        way = pawn.look
    elif pawn.gait == HALT and dot(pawn.velocity, pawn.velocity) == 0:
        return
    cdef float speed = pawn.speed * PACE[pawn.crouched | pawn.walking]  # negative backwards
    cdef Vec wanted = times(way, speed)
    if not world.friction or airborne(world, pawn):
        pawn.velocity = accelerated(world, pawn, wanted)
    elif pawn.gait == HALT:
        pawn.velocity = coasted(world, pawn.velocity)
    else:
        way = times(way, copysignf(1, speed))
        pawn.velocity = with_friction(world, pawn.velocity, way, fabsf(speed))
    pawn.last.moved = world.time
    cdef Vec step = times(pawn.velocity, world.short_tick)
    if in_the_open(world, pawn, step):
        put_pawn(world, pawn, along(pawn.at, step, 1))
    else:
        slide(world, pawn, wanted)
