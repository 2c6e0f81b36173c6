# The first paper's bot: its three actions, and the sensors that more than one task uses.

from libc.math cimport M_PI

from fraglab.portable.vec cimport Vec, bearing, distance2, minus, norm
from fraglab.sim.sensors cimport Slices
from fraglab.sim.state cimport Gait, Pawn, World

cdef enum:
    ARRIVAL = 60  # at a waypoint or an item


cdef struct Robot:
    World* world
    Pawn* pawn
    Gait gait
    float max_speed
    float full_speed, full_turn  # what an output of 1 asks for
    float view_cosine  # of the angle to each side within which it senses enemies
    Slices slices


cdef struct Motion:  # sums over decisions, for describing a style of play
    int decisions
    float speed, turn


cdef int make_robot(Robot* robot, World* world, int index, body) except -1
cdef void drive(Robot* robot, const float* action) noexcept nogil  # move, turn
cdef void drive_and_shoot(Robot* robot, const float* action) noexcept nogil  # move, turn, shoot
# Tells whether it saw an enemy. It overwrites MAX_SLICES values, however many slices there are.
cdef bint sense_enemies(const Robot* robot, float* out) noexcept nogil

cdef void add_motion(Motion* motion, const Pawn* pawn, Vec facing_before) noexcept nogil
# The mean speed in units a second, and the mean turn rate, either way, in degrees a second.
cdef void write_motion(const Motion* motion, const World* world, float* out) noexcept nogil


cdef inline void sense_waypoint(const Pawn* pawn, Vec waypoint, float* out) noexcept nogil:
    cdef Vec offset = minus(waypoint, pawn.at)
    out[0] = bearing(pawn.facing, offset) * <float>(1 / M_PI)
    out[1] = min(norm(offset) * <float>0.001, <float>1)


cdef inline bint arrived(const Pawn* pawn, Vec at) noexcept nogil:
    return distance2(pawn.at, at) <= ARRIVAL * ARRIVAL


cdef inline bint rested(const World* world, double visited_at) noexcept nogil:
    # Whether an item is worth another visit: the paper's 27.5 s, in game seconds.
    return world.time - visited_at >= 27.5 * 1.1
