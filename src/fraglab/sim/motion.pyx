"""Turning, accelerating, following routes, jumping and dodging."""

from libc.math cimport M_PI, copysignf, fabsf, sqrtf

from fraglab.portable.lanes cimport if_at_least, larger
from fraglab.portable.maths cimport exp, log
from fraglab.portable.vec cimport (
    along, cross, distance2, dot, minus, norm, polar, rotate, times, unit, vec
)
from fraglab.sim.collision cimport slide, wall_within
from fraglab.sim.level cimport RADIUS, STRIDE
from fraglab.sim.routes cimport join_route, nearest_node, next_hop
from fraglab.sim.sensors cimport has_line_to
from fraglab.sim.state cimport (
    ALONG_LOOK, AT_TARGET, AT_TRAVEL, GRAVITY, HALT, ON_ROUTE, airborne, cell_of, put_pawn
)

cdef enum:
    DODGE_SPEED = 660
    DODGE_LIFT = 210
    ARRIVED = 32  # nearer than any pickup's touch
    GROUND_FRICTION = 8
    STANDSTILL = 10  # ours: a coasting pawn stops under this speed, or it would creep for ever

cdef double SERVER_TICK = 0.04  # game seconds

cdef float PACE[2]
PACE = [1, 0.4]  # upright and running; crouched or walking


cdef void set_friction(World* world, bint friction) noexcept nogil:
    """Compound the friction of the game's server, whose tick is shorter, over one of our ticks."""
    cdef double server_ticks = world.tick / SERVER_TICK
    world.friction = friction
    world.grip = 1 - exp(server_ticks * log(1 - GROUND_FRICTION * SERVER_TICK))
    world.coasting = exp(server_ticks * log(1 - 2 * GROUND_FRICTION * SERVER_TICK))


cdef Vec turn_step(const World* world, float radians_a_second) noexcept nogil:
    cdef float angle = radians_a_second * world.tick
    return polar(angle) if angle < M_PI else vec(-2, 0)  # below any cosine: no limit


cdef void travel_to(const World* world, Pawn* pawn, Vec goal, float speed) noexcept nogil:
    go_straight_to(pawn, goal, speed)
    if not has_line_to(world, pawn, goal):
        pawn.gait = ON_ROUTE
        pawn.goal_node = nearest_node(world.level, goal)
        pawn.waypoint = join_route(world.level, pawn.at, pawn.goal_node)


cdef void keep_to_route(const World* world, Pawn* pawn) noexcept nogil:
    if pawn.gait == ON_ROUTE or pawn.gait == TO_POINT:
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


cdef inline Vec next_stop(const World* world, const Pawn* pawn) noexcept nogil:
    return world.level.nodes[pawn.waypoint] if pawn.gait == ON_ROUTE else pawn.goal


cdef inline Vec way_to_go(const World* world, Pawn* pawn) noexcept nogil:
    """Return the direction of a pawn's goal or waypoint, or a null vector once it is there."""
    while distance2(pawn.at, next_stop(world, pawn)) < ARRIVED * ARRIVED:
        if pawn.gait == TO_POINT:
            pawn.gait = HALT
            return vec(0, 0)
        if pawn.waypoint == pawn.goal_node:
            pawn.gait = TO_POINT
        else:
            pawn.waypoint = next_hop(world.level, pawn.waypoint, pawn.goal_node)
    cdef Vec way = unit(minus(next_stop(world, pawn), pawn.at))
    if pawn.gaze == AT_TRAVEL:
        pawn.look = way
    return way


# The functions below run for every pawn at every tick. They select between values in place of
# branching, because the conditions are unpredictable and known only after much arithmetic.
# runners.pyx repeats their arithmetic in lanes, and a test holds the two equal.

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
        most *= <float>0.35
        if dot(wanted, wanted) == 0:
            return pawn.velocity
        if dot(change, wanted) < 0:
            change = along(change, wanted, -dot(change, wanted) / dot(wanted, wanted))
    return along(pawn.velocity, change, most / sqrtf(larger(dot(change, change), most * most)))


cdef inline bint in_the_open(const World* world, const Pawn* pawn, Vec step) noexcept nogil:
    """Tell whether a disc around the whole step touches nothing."""
    cdef Vec middle = along(pawn.at, step, 0.5)
    cdef float length2 = dot(step, step)
    # At least half the step's length, without a square root, and exact for a step of 32.
    cdef float half = length2 * <float>(1.0 / 128) + <float>8
    cdef float apart = 2 * RADIUS + half
    cdef int i, touching = length2 > STRIDE * STRIDE
    touching |= wall_within(cell_of(world, pawn), middle, (RADIUS + half) * (RADIUS + half))
    cdef const Pawn* other
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        if other != pawn and distance2(other.at, middle) < apart * apart:
            touching |= other.alive
    return not touching


cdef void move(World* world, Pawn* pawn) noexcept nogil:
    cdef Vec way = vec(0, 0)
    if pawn.gait == TO_POINT or pawn.gait == ON_ROUTE:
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
