# Orders for a pawn's legs and eyes, and the tick that carries them out.

from fraglab.portable.vec cimport Vec
from fraglab.sim.state cimport AHEAD, FIXED, TO_POINT, Pawn, World

cdef enum:
    ACCELERATION = 2048

cdef void set_friction(World* world, bint friction) noexcept nogil  # once the tick is known
cdef void move(World* world, Pawn* pawn) noexcept nogil

cdef Vec turn_step(const World* world, float radians_a_second) noexcept nogil
cdef void travel_to(const World* world, Pawn* pawn, Vec goal, float speed) noexcept nogil
# Joins the route again if its next waypoint is out of sight, as after a knock-back.
cdef void keep_to_route(const World* world, Pawn* pawn) noexcept nogil
# These two do nothing in the air.
cdef void jump(const World* world, Pawn* pawn, float upward_speed) noexcept nogil
cdef void dodge(const World* world, Pawn* pawn, Vec direction) noexcept nogil


cdef inline void go_ahead(Pawn* pawn, float speed) noexcept nogil:
    pawn.gait, pawn.speed = AHEAD, speed


cdef inline void go_straight_to(Pawn* pawn, Vec goal, float speed) noexcept nogil:
    pawn.gait, pawn.goal, pawn.speed = TO_POINT, goal, speed


cdef inline void look_along(Pawn* pawn, Vec direction) noexcept nogil:
    pawn.gaze, pawn.look = FIXED, direction
