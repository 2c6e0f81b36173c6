# Orders for a pawn's legs and eyes, and the tick that carries them out.

from fraglab.portable.vec cimport Vec, distance2
from fraglab.sim.routes cimport next_hop
from fraglab.sim.state cimport AHEAD, FIXED, HALT, ON_ROUTE, TO_POINT, Pawn, World

cdef enum:
    ACCELERATION = 2048
    ARRIVED = 32  # nearer than any pickup's touch
    STANDSTILL = 10  # ours: a coasting pawn stops under this speed, or it would creep for ever

cdef float SLOW_PACE  # the share of its speed that a crouched or walking pawn keeps
cdef float AIR_CONTROL  # the share of its acceleration that a pawn has in the air

cdef void set_friction(World* world, bint friction) noexcept nogil  # once the tick is known
cdef void move(World* world, Pawn* pawn) noexcept nogil

cdef Vec turn_step(const World* world, float radians_a_second) noexcept nogil
cdef void travel_to(const World* world, Pawn* pawn, Vec goal, float speed) noexcept nogil
# Joins the route again if its next waypoint is out of sight, as after a knock-back.
cdef void keep_to_route(const World* world, Pawn* pawn) noexcept nogil
# These two do nothing in the air.
cdef void jump(const World* world, Pawn* pawn, float upward_speed) noexcept nogil
cdef void dodge(const World* world, Pawn* pawn, Vec direction) noexcept nogil


cdef inline bint travels(const Pawn* pawn) noexcept nogil:
    return pawn.gait == TO_POINT or pawn.gait == ON_ROUTE


cdef inline Vec next_stop(const World* world, const Pawn* pawn) noexcept nogil:
    return world.level.nodes[pawn.waypoint] if pawn.gait == ON_ROUTE else pawn.goal


cdef inline void pass_stops(const World* world, Pawn* pawn) noexcept nogil:
    # A travelling pawn goes on from each waypoint that it has reached, and halts at its goal.
    while distance2(pawn.at, next_stop(world, pawn)) < ARRIVED * ARRIVED:
        if pawn.gait == TO_POINT:
            pawn.gait = HALT
            return
        if pawn.waypoint == pawn.goal_node:
            pawn.gait = TO_POINT
        else:
            pawn.waypoint = next_hop(world.level, pawn.waypoint, pawn.goal_node)


cdef inline void go_ahead(Pawn* pawn, float speed) noexcept nogil:
    pawn.gait, pawn.speed = AHEAD, speed


cdef inline void go_straight_to(Pawn* pawn, Vec goal, float speed) noexcept nogil:
    pawn.gait, pawn.goal, pawn.speed = TO_POINT, goal, speed


cdef inline void look_along(Pawn* pawn, Vec direction) noexcept nogil:
    pawn.gaze, pawn.look = FIXED, direction
