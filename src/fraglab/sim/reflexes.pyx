"""How a stock bot gets out of the way, after the game's Bot.ReceiveWarning and DelayedWarning."""

from libc.math cimport INFINITY, fabsf

from fraglab.portable.rng cimport between, uniform
from fraglab.portable.vec cimport Vec, along, cross, distance, left_of, minus, times
from fraglab.sim.level cimport RADIUS
from fraglab.sim.mind cimport stopped
from fraglab.sim.motion cimport dodge
from fraglab.sim.sensors cimport cast, in_cone
from fraglab.sim.state cimport HALF_HEIGHT, NOBODY, Projectile
from fraglab.sim.tactics cimport strafe

cdef enum:
    ROOM_TO_DODGE = 150 + RADIUS


cdef inline bint in_front(const Pawn* bot, Vec point) noexcept nogil:
    return in_cone(bot.facing, minus(point, bot.at), 0.7)


cdef void duck(World* world, Pawn* bot, Mind* mind, bint to_the_left) noexcept nogil:
    """Start to strafe if standing. From skill 3 dodge too, if upright and there is room."""
    cdef Vec side = times(left_of(bot.facing), 1 if to_the_left else -1)
    if bot.skill >= 3 and not bot.crouched:
        for _ in range(2):
            if cast(world.level, bot.at, side, ROOM_TO_DODGE) >= ROOM_TO_DODGE:
                dodge(world, bot, side)
                break
            side = times(side, -1)
    if stopped(mind):
        strafe(world, bot, mind)


cdef void answer_shot(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """From skill 4, sometimes get away from a shot that hits at once."""
    cdef Vec shooter_at = world.pawns[bot.aimed_at_by].at
    cdef float skill = bot.skill
    bot.aimed_at_by = NOBODY
    if skill < 4 or mind.enemy == NOBODY or not in_front(bot, shooter_at):
        return
    if distance(bot.at, shooter_at) > 2000 and not stopped(mind):
        return
    if uniform(&world.rng) > 0.2 * skill - 0.33:
        return
    if uniform(&world.rng) < skill / (skill + 4):
        duck(world, bot, mind, uniform(&world.rng) < 0.5)
    elif stopped(mind):
        strafe(world, bot, mind)


cdef void notice_projectile(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """From skill 2, plan an answer to a projectile whose flight is long enough (T4)."""
    cdef const Pawn* shooter = &world.pawns[bot.shelled_by]
    cdef float skill = bot.skill, flight = bot.shell_flight
    if bot.aimed_at_by == bot.shelled_by:
        bot.aimed_at_by = NOBODY
    bot.shelled_by = NOBODY
    if skill < 2 or mind.enemy == NOBODY or mind.ducks_at < INFINITY:
        return
    if flight < 0.35 - 0.03 * skill or flight < 2 - between(&world.rng, 0.265, 0.465) * skill:
        return
    if flight < 1.2 and not in_front(bot, shooter.at):
        return
    cdef float delay = 0.35 - (0.025 if skill == 7 else 0.02) * skill * between(&world.rng, 1, 2)
    mind.shell_owner, mind.shell_fired_at = shooter.index, shooter.last.fired
    mind.ducks_at = shooter.last.fired + max(delay, flight - <float>0.65, <float>0.08)


cdef bint threatens(const Projectile* shell, const Pawn* bot) noexcept nogil:
    """Tell whether a projectile will hit the bot as it now moves, or burst near it."""
    cdef Vec soon = along(bot.at, bot.velocity, distance(shell.at, bot.at) / shell.speed)
    cdef float miss = fabsf(cross(shell.direction, minus(soon, shell.at)))
    if miss <= 1.2 * HALF_HEIGHT:
        return True
    if miss > 230 + RADIUS or shell.mode.damage <= 40:
        return False
    cdef bint may_burst = shell.mode.lobbed or shell.mode.combo or shell.to_wall < shell.speed
    return may_burst or miss <= 100 + HALF_HEIGHT


cdef void answer_projectile(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef const Projectile* shell
    cdef int i
    mind.ducks_at = INFINITY
    if mind.enemy == NOBODY:
        return
    for i in range(world.n_projectiles):
        shell = &world.projectiles[i]
        if shell.owner == mind.shell_owner and shell.fired_at == mind.shell_fired_at:
            if shell.speed > 0 and in_front(bot, shell.at) and threatens(shell, bot):
                duck(world, bot, mind, cross(bot.facing, shell.direction) < 0)
                return
