"""The body that the first paper's networks drive."""

from libc.math cimport INFINITY, fabsf

from fraglab.portable.lanes cimport LANES, clear_lanes
from fraglab.portable.vec cimport clamp, dot, polar, rotate, times
from fraglab.sim.firing cimport start_firing
from fraglab.sim.motion cimport look_along, turn_step
from fraglab.sim.sensors cimport MAX_SLICES, has_line_to, in_cone, mark_slice
from fraglab.sim.state cimport AHEAD, ALONG_LOOK, GROUND_SPEED, NO_MODE


cdef int make_robot(Robot* robot, World* world, int index, body) except -1:
    robot.world, robot.pawn, robot.max_speed = world, &world.pawns[index], body.max_speed
    cdef double degrees = INFINITY if body.turn_rate is None else body.turn_rate
    robot.pawn.turn_step = turn_step(world, degrees * M_PI / 180)
    robot.gait = ALONG_LOOK if body.strafe else AHEAD  # M2
    robot.full_speed = GROUND_SPEED * (2 if body.stretch_outputs else 1)
    # The limit is just under pi, so that rounding cannot send a full turn the other way round.
    robot.full_turn = M_PI - 1e-4 if body.stretch_outputs else 1
    # -2 is below any cosine, so that rounding cannot hide an enemy straight behind.
    robot.view_cosine = polar(body.enemy_view * M_PI / 180).x if body.enemy_view < 180 else -2
    return 0


cdef void drive(Robot* robot, const float* action) noexcept nogil:
    cdef Pawn* pawn = robot.pawn
    cdef float speed = clamp(action[0], -1, 1) * robot.full_speed
    pawn.gait, pawn.speed = robot.gait, clamp(speed, -robot.max_speed, robot.max_speed)
    # One step of Newton's method keeps the facing at unit length through any number of turns.
    cdef Vec facing = times(pawn.facing, <float>1.5 - <float>0.5 * dot(pawn.facing, pawn.facing))
    look_along(pawn, rotate(facing, polar(clamp(action[1], -1, 1) * robot.full_turn)))


cdef void drive_and_shoot(Robot* robot, const float* action) noexcept nogil:
    drive(robot, action)
    robot.pawn.crouched = action[2] > 0
    if action[2] > 0:
        start_firing(robot.world, robot.pawn, 0)
    else:
        robot.pawn.trigger = NO_MODE


cdef bint sense_enemies(const Robot* robot, float* out) noexcept nogil:
    cdef const Pawn* pawn = robot.pawn
    cdef const Pawn* other
    cdef Vec offset
    cdef bint seen = False
    cdef int i
    for i in range(MAX_SLICES // LANES):
        clear_lanes(out + i * LANES)
    for i in range(robot.world.n_pawns):
        other = &robot.world.pawns[i]
        offset = minus(other.at, pawn.at)
        if other != pawn and other.alive and in_cone(pawn.facing, offset, robot.view_cosine):
            if has_line_to(robot.world, pawn, other.at):
                mark_slice(&robot.slices, pawn.facing, offset, out)
                seen = True
    return seen


cdef void add_motion(Motion* motion, const Pawn* pawn, Vec facing_before) noexcept nogil:
    motion.decisions += 1
    motion.speed += norm(pawn.velocity)
    motion.turn += fabsf(bearing(facing_before, pawn.facing))


cdef void write_motion(const Motion* motion, const World* world, float* out) noexcept nogil:
    cdef int decisions = max(motion.decisions, 1)
    out[0] = motion.speed / decisions
    out[1] = motion.turn * (180 / M_PI) / (decisions * world.ticks_per_decision * world.tick)
