"""The aim of stock bots and of GameBots bots (the game's Bot.AdjustAim and AdjustAimError)."""

from libc.math cimport M_PI, M_SQRT1_2, copysignf, fabsf

from fraglab.portable.rng cimport between, uniform
from fraglab.portable.vec cimport (
    along, angle_of, clamp, cross, distance, distance2, dot, minus, polar, rotate, unit, vec
)
from fraglab.sim.catalogue cimport MELEE, PROJECTILE
from fraglab.sim.state cimport GAMEBOT, STOCK, aim_target, airborne, fire_mode, within

cdef enum:
    LARGE_ERROR = 700  # in rotator units


cdef bint faces_melee(const Pawn* pawn, const Pawn* enemy) noexcept nogil:
    return fire_mode(enemy, 0).delivery == MELEE and distance2(pawn.at, enemy.at) < 1000 * 1000


cdef float error_width(
    World* world, const Pawn* shooter, const Pawn* target, const FireMode* mode
) noexcept nogil:
    """Return the half-width of the error in rotator units: the mode's own, times each factor."""
    cdef float skill = shooter.skill
    cdef bint remote = shooter.role == GAMEBOT
    cdef float accuracy = skill + remote
    cdef Vec now = unit(minus(target.at, shooter.at))
    cdef Vec soon = unit(
        minus(along(target.at, target.velocity, 1.2), along(shooter.at, shooter.velocity, 1))
    )
    cdef float width = mode.aim_error * min(12 - 11 * dot(now, soon), 5)
    if faces_melee(shooter, target):
        width *= 0.5
    else:
        width *= 3.3 - 0.38 * (accuracy + 0.5 * uniform(&world.rng))
    if dot(target.velocity, target.velocity) == 0:
        width *= 0.2 + 0.1 * (7 - skill)
    elif accuracy > 5 and not airborne(world, target):  # steady movement
        width *= 0.8
    cdef float stopped = world.time - shooter.last.moved + 0.4
    if not remote and dot(shooter.velocity, shooter.velocity) == 0:  # B4
        width *= clamp((2 - 0.08 * skill - uniform(&world.rng)) / stopped, 0.7, 1)
        if mode.sniping:
            width *= clamp((1.5 - 0.08 * skill - 0.8 * uniform(&world.rng)) / stopped, 0.3, 1)
        elif accuracy > 4:
            width *= 0.75
    if within(world, shooter.last.hurt, 0.2) and (skill < 6 or uniform(&world.rng) < 0.5):
        width *= 1.3
    if airborne(world, shooter) or airborne(world, target):
        width *= 1.6 - 0.04 * accuracy
    if not remote and within(world, shooter.last.acquired, 0.5 + 0.5 * (7 - skill)):  # B4
        width *= 1.5 if mode.delivery == PROJECTILE else 2.25
    return width


cdef bint aims_at_feet(World* world, const Pawn* shooter, const FireMode* mode) noexcept nogil:
    """Draw whether the shooter aims at the floor under its target.

    Skill 4 does so more often than not, and skill 6 and up always (B4). Any skill does so against
    a melee weapon.
    """
    cdef const Pawn* target = &world.pawns[aim_target(shooter)]
    if not mode.at_feet or airborne(world, target):
        return False
    if shooter.skill >= 6 or faces_melee(shooter, target):
        return True
    return shooter.skill >= 4 and shooter.skill > 6.5 * uniform(&world.rng) - 0.5


cdef Vec aim_spot(
    const World* world, const Pawn* shooter, const FireMode* mode, float speed
) noexcept nogil:
    cdef const Pawn* target = &world.pawns[aim_target(shooter)]
    if mode.delivery == PROJECTILE and shooter.role == STOCK and shooter.skill >= 4:
        return along(target.at, target.velocity, distance(target.at, shooter.at) / speed)
    return target.at


cdef Vec aim(World* world, const Pawn* shooter, const FireMode* mode, float speed) noexcept nogil:
    cdef const Pawn* target = &world.pawns[aim_target(shooter)]
    cdef float gap = distance(target.at, shooter.at)
    cdef Vec spot = aim_spot(world, shooter, mode, speed)
    cdef float error = error_width(world, shooter, target, mode)
    error *= between(&world.rng, -1, 1)
    cdef float angle = fabsf(error) * <float>(M_PI / 32768)
    if fabsf(error) > LARGE_ERROR:  # a bad shot still passes near its target
        angle = min(angle, angle_of(vec(gap, 345 if mode.delivery == PROJECTILE else 125)))
    cdef Vec direction = rotate(unit(minus(spot, shooter.at)), polar(copysignf(angle, error)))
    cdef float limit = M_SQRT1_2  # a shot stays within 45 degrees of the facing (B3)
    if dot(direction, shooter.facing) < limit:
        angle = cross(shooter.facing, direction)
        return rotate(shooter.facing, vec(limit, copysignf(limit, angle)))
    return direction
