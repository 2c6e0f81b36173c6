"""Whom a stock bot fights (T5), after the game's classes SquadAI and DMSquad."""

from libc.math cimport INFINITY

from fraglab.portable.vec cimport clamp, distance, distance2, minus
from fraglab.sim.mind cimport (
    CHARGING, HUNTING, STAKING_OUT, STANDING, STRAFING, searches, view_cosine, withdraws
)
from fraglab.sim.sensors cimport has_line_to, in_cone
from fraglab.sim.state cimport FULL_HEALTH, LONG_AGO, NOBODY, within
from fraglab.sim.weapon_habits cimport rating

cdef enum:
    FORGETS_AFTER = 7
    ALL_ROUND = 1500  # a listed rival this near counts as in sight at any angle


cdef float relative_strength(const Pawn* bot, const Pawn* other) noexcept nogil:
    cdef float own = rating(bot), theirs = rating(other)
    cdef float strength = 0.01 * ((other.health + FULL_HEALTH) // 2 - bot.health)
    strength += 0.5 * (theirs - own)
    if own < 0.5:
        strength += 0.6 if theirs > 0.5 else 0.3
    return strength


cdef inline bint in_view(const Pawn* bot, const Pawn* other) noexcept nogil:
    return distance2(bot.at, other.at) < SIGHT * SIGHT and in_cone(
        bot.facing, minus(other.at, bot.at), view_cosine(bot)
    )


cdef inline bint in_contact(const World* world, const Mind* mind, double seconds) noexcept nogil:
    return within(world, max(mind.seen_at, mind.acquired_at), seconds)


cdef inline void acquire(const World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Start the time for which the bot aims worse. It also counts as contact with the enemy."""
    bot.last.acquired = mind.acquired_at = world.time


cdef void look_for_enemy(const World* world, const Pawn* bot, Mind* mind) noexcept nogil:
    """Keep track of the enemy. The bot sees its enemy at any angle, even behind it."""
    mind.enemy_in_sight = mind.enemy != NOBODY and has_line_to(
        world, bot, world.pawns[mind.enemy].at
    )
    if mind.enemy_in_sight:
        mind.enemy_at, mind.seen_at = world.pawns[mind.enemy].at, world.time


cdef float threat(
    const World* world, const Pawn* bot, const Mind* mind, const Pawn* other, bint in_sight
) noexcept nogil:
    cdef float gap = distance(bot.at, other.at), strength = relative_strength(bot, other)
    cdef float value = clamp(strength, 0, 1) + in_sight
    value += 0.2 * (<int>(gap < 2000) + <int>(gap < 1500) + <int>(gap < 1000) + <int>(gap < 500))
    if mind.enemy == NOBODY or mind.enemy == other.index:
        return value
    value -= 0.45 if gap > 0.7 * distance(bot.at, world.pawns[mind.enemy].at) else 0.2
    if not in_sight:
        value -= 5
    elif not within(world, mind.seen_at, 2):
        value += 1
    if mind.state == HUNTING and strength < 0.2 and in_contact(world, mind, 2.5):
        value -= 0.3
    return value


cdef void choose_enemy(const World* world, Pawn* bot, Mind* mind, int newcomers) noexcept nogil:
    """Turn to the greatest threat on the list. `newcomers` has the bits that were just added."""
    cdef int i, best = mind.enemy
    cdef float value, highest = -INFINITY
    cdef bint in_sight, best_in_sight = False
    cdef const Pawn* other
    if best != NOBODY:
        highest = threat(world, bot, mind, &world.pawns[best], mind.enemy_in_sight)
    for i in range(world.n_pawns):
        if mind.listed >> i & 1 and i != mind.enemy:
            other = &world.pawns[i]
            in_sight = distance2(bot.at, other.at) < ALL_ROUND * ALL_ROUND or in_view(bot, other)
            in_sight = in_sight and has_line_to(world, bot, other.at)
            value = threat(world, bot, mind, other, in_sight)
            if value > highest:
                best, highest, best_in_sight = i, value, in_sight
    if best == mind.enemy:
        return
    bot.target = mind.enemy = best
    mind.enemy_at, mind.seen_at = world.pawns[best].at, LONG_AGO
    if best_in_sight or newcomers >> best & 1:
        acquire(world, bot, mind)
    look_for_enemy(world, bot, mind)


cdef void strike_off(Mind* mind, int pawn) noexcept nogil:
    mind.listed &= ~(1 << pawn)
    if pawn == mind.enemy:
        mind.enemy, mind.enemy_in_sight = NOBODY, False


cdef int update_list(const World* world, const Pawn* bot, Mind* mind) noexcept nogil:
    """Update the list of enemies: drop the dead and add whoever is noticed. Return the new bits."""
    cdef bint busy = mind.state == STANDING or mind.state == CHARGING or mind.state == STRAFING
    cdef int i, newcomers = 0
    cdef const Pawn* other
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        if mind.listed >> i & 1:
            if other.deaths == mind.deaths_when_listed[i]:
                continue
            strike_off(mind, i)
        if other == bot or not other.alive or (busy and i != bot.hurt_by):
            continue
        if i == bot.hurt_by or i == bot.alerted_by or (
            in_view(bot, other) and has_line_to(world, bot, other.at)
        ):
            newcomers |= 1 << i
            mind.deaths_when_listed[i] = other.deaths
    mind.listed |= newcomers
    return newcomers


cdef bint perceive(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef int before = mind.enemy, attacker = bot.hurt_by
    cdef bint saw = mind.enemy_in_sight
    cdef int newcomers = update_list(world, bot, mind)
    cdef bint enemy_died = mind.enemy != before
    bot.alerted_by = bot.hurt_by = NOBODY
    look_for_enemy(world, bot, mind)
    cdef bint lost_sight = saw and not mind.enemy_in_sight
    if newcomers or enemy_died or (lost_sight and withdraws(mind)):
        choose_enemy(world, bot, mind, newcomers)
    if attacker != NOBODY and searches(mind):
        mind.frustrated = True  # T3
        if mind.state == STAKING_OUT:
            if attacker == mind.enemy:
                acquire(world, bot, mind)
            return True
    if enemy_died or mind.enemy != before:
        return True
    if mind.state == STRAFING and lost_sight:  # it is glad of cover from a stronger enemy
        return relative_strength(bot, &world.pawns[mind.enemy]) < 0.4
    return mind.enemy_in_sight != saw and not withdraws(mind)


cdef void review_enemy(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    if mind.enemy != NOBODY and not in_contact(world, mind, FORGETS_AFTER):
        strike_off(mind, mind.enemy)
    if mind.enemy == NOBODY:
        mind.frustrated = False  # T3
        choose_enemy(world, bot, mind, 0)
