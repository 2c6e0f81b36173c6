"""The stock bot's senses, reflexes and trigger finger. tactics.pyx decides where it goes."""

from libc.math cimport INFINITY, M_PI

from fraglab.portable.rng cimport uniform
from fraglab.portable.vec cimport Vec, distance, distance2, left_of, minus, times, unit
from fraglab.sim.catalogue cimport GUARD, NOTHING, FireMode
from fraglab.sim.firing cimport fire_along, loaded, start_firing, stop_firing
from fraglab.sim.mind cimport (
    CHARGING, RESTING, ROAMING, STAKING_OUT, STANDING, view_cosine, yaw_rate
)
from fraglab.sim.motion cimport dodge, keep_to_route, turn_step
from fraglab.sim.sensors cimport has_line_to, in_cone
from fraglab.sim.state cimport (
    HALT, LONG_AGO, NO_MODE, NOBODY, Projectile, fire_mode, within
)
from fraglab.sim.tactics cimport decide, strafe

cdef enum:
    SIGHT = 12000
    FORGETS_AFTER = 7
    SECOND_MODE_REACH = 3450
    COMBO_DISTANCE = 150  # ours: between the ball and the enemy


cdef void wake(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    mind.state, mind.enemy = ROAMING, NOBODY
    mind.enemy_in_sight = mind.awaits_combo = mind.strafes_left = False
    mind.thinks_at = mind.state_ends_at = mind.tries_to_fire_at = LONG_AGO
    cdef float rate = yaw_rate(bot) * (M_PI / 32768)
    mind.turn_steps[0], mind.turn_steps[1] = turn_step(world, rate), turn_step(world, 0.75 * rate)


cdef void acquire(const World* world, Pawn* bot, Mind* mind, int enemy) noexcept nogil:
    mind.enemy, mind.enemy_deaths = enemy, world.pawns[enemy].deaths
    mind.enemy_at, mind.known_at, mind.seen_at = world.pawns[enemy].at, world.time, LONG_AGO
    bot.target = enemy


cdef int nearest_in_view(const World* world, const Pawn* bot, float cosine) noexcept nogil:
    cdef int i, nearest = NOBODY
    cdef float gap2, least = SIGHT * SIGHT
    cdef const Pawn* other
    cdef bint in_view
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        gap2 = distance2(other.at, bot.at)
        in_view = in_cone(bot.facing, minus(other.at, bot.at), cosine)
        if (other != bot) & other.alive & (gap2 < least) & in_view:
            if has_line_to(world, bot, other.at):
                nearest, least = i, gap2
    return nearest


cdef bint perceive(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Update what the bot knows of its enemy, and tell whether that calls for a new decision."""
    cdef int before = mind.enemy, seen = NOBODY
    cdef int alert = bot.alerted_by if bot.hurt_by == NOBODY else bot.hurt_by
    cdef bint saw = mind.enemy_in_sight, lost = False
    bot.alerted_by = bot.hurt_by = NOBODY
    if before != NOBODY:
        if world.pawns[before].deaths != mind.enemy_deaths or not within(
            world, mind.known_at, FORGETS_AFTER
        ):
            mind.enemy, lost = NOBODY, True
        elif has_line_to(world, bot, world.pawns[before].at):  # it is followed at any angle
            seen = before
    if seen == NOBODY:
        seen = nearest_in_view(world, bot, view_cosine(bot))
    if seen == NOBODY and alert != NOBODY and world.pawns[alert].alive:
        if has_line_to(world, bot, world.pawns[alert].at):
            seen = alert
        elif mind.enemy == NOBODY:
            acquire(world, bot, mind, alert)
        elif mind.enemy == alert:
            mind.enemy_at, mind.known_at = world.pawns[alert].at, world.time
    mind.enemy_in_sight = seen != NOBODY
    if mind.enemy_in_sight:
        if seen != mind.enemy:
            acquire(world, bot, mind, seen)
        if not within(world, mind.seen_at, 1):  # ours: a glimpse lost for less is not a new start
            bot.last.acquired = world.time
        mind.enemy_at = world.pawns[seen].at
        mind.seen_at = mind.known_at = world.time
    return lost or mind.enemy != before or mind.enemy_in_sight != saw


cdef void evade(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Answer a shot from in front: dodge it from skill 4, step out of a projectile's way from 2."""
    cdef Vec offset = minus(world.pawns[bot.aimed_at_by].at, bot.at)
    cdef float skill = bot.skill
    cdef bint shelled = bot.shelled_by != NOBODY
    bot.aimed_at_by = bot.shelled_by = NOBODY
    if not (mind.enemy_in_sight and in_cone(bot.facing, offset, 0.7)):
        return
    if skill >= 4 and uniform(&world.rng) < (0.2 * skill - 0.33) * skill / (skill + 4):
        dodge(world, bot, times(left_of(unit(offset)), 1 if uniform(&world.rng) < 0.5 else -1))
    if shelled and mind.state == STANDING:
        bot.crouched = False
        strafe(world, bot, mind)


cdef void think(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    mind.thinks_at = world.time + 0.249  # four times a second, whatever the decision period
    cdef bint news = perceive(world, bot, mind)
    cdef bint waits = mind.state == STANDING or mind.state == STAKING_OUT or mind.state == RESTING
    if news or world.time >= mind.state_ends_at or (bot.gait == HALT and not waits):
        decide(world, bot, mind)
        mind.tries_to_fire_at = world.time
    elif mind.state == CHARGING:
        bot.goal = mind.enemy_at
    else:
        keep_to_route(world, bot)
    if bot.aimed_at_by != NOBODY:
        evade(world, bot, mind)
    if not mind.enemy_in_sight:
        mind.tries_to_fire_at, mind.awaits_combo = INFINITY, False
        if bot.trigger != NO_MODE:
            stop_firing(world, bot)
    cdef bint acquiring = mind.enemy_in_sight and bot.last.fired < bot.last.acquired
    bot.turn_step = mind.turn_steps[acquiring]


cdef int choose_mode(World* world, const Pawn* bot, float gap) noexcept nogil:
    """Follow the shock rifle's rule with any weapon: 3 times in 10 the second mode, if apt."""
    cdef const FireMode* second = fire_mode(bot, 1)
    if not loaded(bot, 0):
        return 1
    if second.delivery == NOTHING or second.delivery == GUARD or not loaded(bot, 1):
        return 0
    cdef bint apt = second.splash <= gap <= min(second.reach, SECOND_MODE_REACH)
    return apt and uniform(&world.rng) < 0.3


cdef void try_to_fire(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef Vec enemy_at = world.pawns[mind.enemy].at
    if not in_cone(bot.facing, minus(enemy_at, bot.at), 0.93):
        mind.tries_to_fire_at = world.time + 0.1
        return
    mind.tries_to_fire_at = world.time + 1.2 - 0.09 * bot.skill
    if bot.trigger == NO_MODE and not mind.awaits_combo:
        start_firing(world, bot, choose_mode(world, bot, distance(bot.at, enemy_at)))


cdef void after_shot(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef const FireMode* mode = fire_mode(bot, bot.trigger)
    if mode.combo and bot.trigger == 1 and bot.skill > 2 + 4 * uniform(&world.rng):
        mind.awaits_combo = True
    elif uniform(&world.rng) < mode.again:
        return
    bot.trigger = NO_MODE
    if mind.state == STANDING:  # the stand ends with the burst
        mind.state_ends_at = world.time


cdef void await_combo(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Hold fire while the bot's ball flies, and shoot it when it is beside the enemy."""
    cdef const Projectile* ball
    cdef int i
    for i in range(world.n_projectiles):
        ball = &world.projectiles[i]
        if ball.owner != bot.index or not ball.mode.combo or not fire_mode(bot, 0).combo:
            continue
        if distance(ball.at, bot.at) > distance(mind.enemy_at, bot.at) + COMBO_DISTANCE:
            continue  # it has gone past
        if distance(ball.at, world.pawns[mind.enemy].at) > COMBO_DISTANCE:
            return
        if world.time >= bot.ready_at and loaded(bot, 0):
            fire_along(world, bot, 0, unit(minus(ball.at, bot.at)))
    mind.awaits_combo = False


cdef void play(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    if bot.trigger != NO_MODE and within(world, bot.last.fired, world.tick):
        after_shot(world, bot, mind)
    if world.time >= mind.thinks_at:
        think(world, bot, mind)
    if mind.awaits_combo:
        await_combo(world, bot, mind)
    if world.time >= mind.tries_to_fire_at:
        try_to_fire(world, bot, mind)
