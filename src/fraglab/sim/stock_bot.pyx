"""When a stock bot thinks, and when it fires.

enemies.pyx chooses whom it fights, tactics.pyx where it goes, weapon_habits.pyx the fire mode,
and reflexes.pyx when it ducks.
"""

from libc.math cimport INFINITY, M_PI

from fraglab.portable.rng cimport uniform
from fraglab.portable.vec cimport Vec, distance, distance2, dot, minus, unit
from fraglab.sim.enemies cimport SIGHT, perceive
from fraglab.sim.firing cimport fire_along, loaded, start_firing, stop_firing
from fraglab.sim.mind cimport CHARGING, ROAMING, STANDING, searches, yaw_rate
from fraglab.sim.motion cimport keep_to_route, look_along, turn_step
from fraglab.sim.reflexes cimport answer_projectile, answer_shot, notice_projectile
from fraglab.sim.sensors cimport has_line_to, in_cone
from fraglab.sim.state cimport AT_TARGET, LONG_AGO, NO_MODE, NOBODY, Projectile, fire_mode
from fraglab.sim.tactics cimport decide, move_is_over
from fraglab.sim.weapon_habits cimport choose_mode, holds_melee

cdef float COMBO_DISTANCE = 162.5  # half the blast's radius, and the enemy's own


cdef inline void wind_timer(const World* world, const Pawn* bot, Mind* mind) noexcept nogil:
    mind.tries_to_fire_at = world.time + 1.2 - 0.09 * bot.skill


cdef void wake(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    if bot.deaths == 0:  # T5: the list of enemies outlives the bot, but not the game
        mind.listed, mind.acquired_at = 0, LONG_AGO
    bot.last.acquired = mind.acquired_at
    mind.state, mind.aggression, mind.ducks_at = ROAMING, 0, INFINITY
    mind.enemy = mind.destination = mind.waypoint = NOBODY
    mind.enemy_in_sight = mind.frustrated = mind.faces_enemy = mind.strafes_left = False
    mind.plans_combo = mind.awaits_combo = False
    mind.thinks_at = mind.state_ends_at = mind.seen_at = mind.gives_up_at = LONG_AGO
    wind_timer(world, bot, mind)
    cdef float rate = yaw_rate(bot) * (M_PI / 32768)
    mind.turn_steps[0], mind.turn_steps[1] = turn_step(world, rate), turn_step(world, 0.75 * rate)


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


cdef inline bint engaged(const Mind* mind) noexcept nogil:
    return mind.enemy_in_sight and mind.faces_enemy  # T3: facing its way, it holds its fire


cdef void think(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    mind.thinks_at = world.time + 0.249  # four times a second, whatever the decision period
    if perceive(world, bot, mind) or move_is_over(world, bot, mind):
        decide(world, bot, mind)
    elif mind.state == CHARGING:
        bot.goal = mind.enemy_at
    else:
        keep_to_route(world, bot)
    if bot.aimed_at_by != NOBODY:
        answer_shot(world, bot, mind)
    if engaged(mind):
        bot.gaze = AT_TARGET
    else:
        mind.awaits_combo = False
        if mind.faces_enemy:
            look_along(bot, unit(minus(mind.enemy_at, bot.at)))
        if bot.trigger != NO_MODE:
            stop_firing(world, bot)
    cdef bint acquiring = mind.enemy_in_sight and bot.last.fired < bot.last.acquired
    bot.turn_step = mind.turn_steps[acquiring]


cdef inline void end_burst(const World* world, Pawn* bot, Mind* mind) noexcept nogil:
    bot.trigger = NO_MODE
    if mind.state == STANDING:  # the stand ends with the burst
        mind.state_ends_at = world.time


cdef void try_to_fire(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Try to fire when the timer runs out, in any state (T3). A failed try is soon repeated."""
    if mind.enemy == NOBODY or searches(mind):
        wind_timer(world, bot, mind)
        return
    mind.tries_to_fire_at = world.time + 0.1
    if not engaged(mind) or mind.awaits_combo:
        return
    cdef Vec offset = minus(world.pawns[mind.enemy].at, bot.at)
    if bot.trigger == NO_MODE:
        if not (holds_melee(bot) or in_cone(bot.facing, offset, 0.93)):
            return
    elif uniform(&world.rng) >= fire_mode(bot, bot.trigger).again:
        stop_firing(world, bot)
        end_burst(world, bot, mind)
        return
    start_firing(world, bot, choose_mode(world, bot, mind))  # T1, within a burst too
    if bot.trigger != NO_MODE:
        wind_timer(world, bot, mind)


cdef void after_shot(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    mind.awaits_combo = mind.plans_combo and fire_mode(bot, bot.trigger).combo
    if mind.awaits_combo or uniform(&world.rng) >= fire_mode(bot, bot.trigger).again:
        end_burst(world, bot, mind)


cdef void await_combo(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Hold fire while the bot's ball flies, and shoot it when it nears or passes the enemy."""
    cdef const Projectile* ball
    cdef Vec to_go
    cdef int i
    for i in range(world.n_projectiles):
        ball = &world.projectiles[i]
        if ball.owner != bot.index or ball.fired_at != bot.last.fired:
            continue
        to_go = minus(world.pawns[mind.enemy].at, ball.at)
        if dot(to_go, ball.direction) > 0:
            if distance(ball.at, world.pawns[mind.enemy].at) > COMBO_DISTANCE:
                return
        if world.time >= bot.ready_at and fire_mode(bot, 0).combo and loaded(bot, 0):
            fire_along(world, bot, 0, unit(minus(ball.at, bot.at)))
        break
    mind.awaits_combo = False


cdef void play(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    if has_just_fired(world, bot):
        after_shot(world, bot, mind)
    if bot.shelled_by != NOBODY:
        notice_projectile(world, bot, mind)
    if world.time >= mind.thinks_at:
        think(world, bot, mind)
    if world.time >= mind.ducks_at:
        answer_projectile(world, bot, mind)
    if mind.awaits_combo:
        await_combo(world, bot, mind)
    if world.time >= mind.tries_to_fire_at:
        try_to_fire(world, bot, mind)
