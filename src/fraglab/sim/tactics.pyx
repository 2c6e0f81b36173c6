"""The stock bot's state machine, after the game's Bot.ChooseAttackMode and FightEnemy."""

from libc.math cimport INFINITY, fabsf

from fraglab.portable.rng cimport any_direction, between, pick, uniform
from fraglab.portable.vec cimport (
    Vec, along, clamp, distance, dot, left_of, minus, norm, times, unit
)
from fraglab.sim.aim cimport faces_melee
from fraglab.sim.enemies cimport relative_strength, review_enemy
from fraglab.sim.errands cimport next_waypoint, run_to, run_to_node, wanted_pickup
from fraglab.sim.level cimport RADIUS
from fraglab.sim.mind cimport (
    CHARGING, FALLING_BACK, HUNTING, RESTING, RETREATING, ROAMING, STAKING_OUT, STANDING, STRAFING,
    State, stopped, withdraws
)
from fraglab.sim.motion cimport go_straight_to, jump, look_along
from fraglab.sim.routes cimport nearest_node, route_length
from fraglab.sim.sensors cimport cast
from fraglab.sim.state cimport (
    AT_TARGET, AT_TRAVEL, GROUND_SPEED, HALT, JUMP_SPEED, NOBODY, ON_ROUTE, within
)
from fraglab.sim.weapon_habits cimport (
    attack_style, defence_style, holds_melee, prefers_to_stand, rating
)

cdef enum:
    FAR = 1300  # from here a bot under skill 4 wants to come closer
    STRAFING_ABILITY = 1  # what GameBots gives the stock bots that it adds
    # Ours: the game's sources give these rules but not their sizes.
    FALLBACK_ROUTE = 700  # the longest way to a pickup during a fight
    LONGEST_MOVE = 2  # seconds between the decisions of a bot that has an enemy

cdef float ANY_DESIRE = 0.01


cdef inline void enter(const World* world, Mind* mind, State state, float seconds) noexcept nogil:
    mind.state, mind.state_ends_at = state, world.time + seconds


cdef inline void face(Pawn* bot, Mind* mind, bint enemy) noexcept nogil:
    mind.faces_enemy, bot.gaze = enemy, AT_TARGET if enemy else AT_TRAVEL


cdef void roam(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef int node = wanted_pickup(world, bot, mind, ANY_DESIRE, INFINITY)
    face(bot, mind, False)
    if node == NOBODY and (mind.state == RESTING or uniform(&world.rng) < 0.5):
        node = pick(&world.rng, world.level.n_nodes)
    if node == NOBODY:
        enter(world, mind, RESTING, between(&world.rng, 1, 3))
        bot.gait = HALT
        look_along(bot, any_direction(&world.rng))
    else:
        run_to_node(world, bot, mind, node)
        mind.state, mind.state_ends_at = ROAMING, mind.gives_up_at


cdef bint keeps_facing_enemy(World* world, const Pawn* bot, const Mind* mind) noexcept nogil:
    """Choose between the enemy and the way ahead, for the run to the next node (T3)."""
    cdef int haste = 2 if mind.state == RETREATING else 1
    cdef int ability = bot.skill + STRAFING_ABILITY
    cdef Vec stop = world.level.nodes[bot.waypoint] if bot.gait == ON_ROUTE else bot.goal
    cdef Vec way = minus(stop, bot.at)
    if not within(world, mind.seen_at, 6 - haste):
        return False
    if (ability >= 6 and not holds_melee(bot)) or norm(way) < 4 * RADIUS:
        return True
    if not within(world, mind.seen_at, 4 - haste):
        return False
    cdef float cosine = dot(unit(way), unit(minus(world.pawns[mind.enemy].at, bot.at)))
    if cosine > 0.85:
        return True
    if (holds_melee(bot) and cosine < 0.3) or ability < 2 + uniform(&world.rng):
        return False
    if ability < (5 + haste) * uniform(&world.rng):
        return False
    return 0.4 * cosine + 0.8 >= uniform(&world.rng)


cdef void withdraw(World* world, Pawn* bot, Mind* mind, State state, int node) noexcept nogil:
    enter(world, mind, state, LONGEST_MOVE)
    run_to_node(world, bot, mind, node)
    face(bot, mind, keeps_facing_enemy(world, bot, mind))


cdef void retreat(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Run to any pickup that the bot wants, or else on to a random node (T3)."""
    cdef int node = wanted_pickup(world, bot, mind, ANY_DESIRE, INFINITY)
    if node == NOBODY:
        node = mind.destination
    if node == NOBODY:
        node = pick(&world.rng, world.level.n_nodes)
    withdraw(world, bot, mind, RETREATING, node)


cdef void strafe(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Run one leg across the enemy's line of fire, closing in if aggressive (T2)."""
    cdef Vec way, towards = unit(minus(mind.enemy_at, bot.at))
    cdef float forward = clamp((2 * mind.aggression + 1) * uniform(&world.rng) - 0.65, -0.7, 0.7)
    cdef float room, sideways = 1 - fabsf(forward)
    cdef float extra = 200 * uniform(&world.rng)
    extra += 200 * uniform(&world.rng)
    cdef float leg = 300 + min(distance(bot.at, mind.enemy_at), extra)
    cdef float speed = GROUND_SPEED * (0.4 + 0.08 * bot.skill if bot.skill < 4 else 1)
    mind.strafes_left = not mind.strafes_left
    if not mind.strafes_left:
        sideways = -sideways
    for _ in range(2):  # the other side from last time, unless a wall is in the way
        way = along(times(left_of(towards), sideways), towards, forward)
        room = cast(world.level, bot.at, unit(way), leg * norm(way) + RADIUS) - RADIUS
        if room >= 200 * norm(way):
            break
        sideways = -sideways
    enter(world, mind, STRAFING, 0.5 + leg / speed)
    go_straight_to(bot, along(bot.at, unit(way), max(room, <float>0)), speed)
    face(bot, mind, True)
    bot.crouched = False
    if uniform(&world.rng) < 0.05 * bot.skill:
        jump(world, bot, JUMP_SPEED)


cdef float aggression(World* world, const Pawn* bot, const Pawn* enemy) noexcept nogil:
    """Draw at random how keen the bot is to close in (T2). Above 1 it may charge."""
    cdef float gap = distance(bot.at, enemy.at)
    cdef Vec drift = minus(enemy.velocity, bot.velocity)
    cdef float value = 1.5 * uniform(&world.rng) - 0.8
    value += 2 * (0.2 + attack_style(bot, gap)) + 2 * defence_style(enemy)
    value -= 0.5 * relative_strength(bot, enemy)
    if dot(drift, drift) > 0:
        value += uniform(&world.rng) * dot(unit(drift), unit(minus(enemy.at, bot.at)))
    if gap > 2000:
        value += 0.5
    if gap > FAR and bot.skill < 4:
        value += 0.5
    return value


cdef void charge(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    enter(world, mind, CHARGING, LONGEST_MOVE)
    run_to(world, bot, mind.enemy_at)
    if holds_melee(bot):
        mind.tries_to_fire_at = world.time


cdef void stand(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    enter(world, mind, STANDING, 0.2 + between(&world.rng, 0.2, 0.4) * (7 - bot.skill))
    bot.gait, bot.crouched = HALT, bot.skill > 3 * uniform(&world.rng)
    mind.tries_to_fire_at = world.time  # T3: on the move it would wait for its timer


cdef void attack(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Deal with an enemy in sight (T2)."""
    cdef const Pawn* enemy = &world.pawns[mind.enemy]
    cdef float gap = distance(bot.at, enemy.at)
    mind.aggression = aggression(world, bot, enemy)
    face(bot, mind, True)
    if holds_melee(bot):
        charge(world, bot, mind)
    elif bot.skill < 4 and gap > FAR and mind.aggression > 1 and uniform(&world.rng) < 0.5:
        charge(world, bot, mind)
    elif prefers_to_stand(world, bot, gap):
        stand(world, bot, mind)
    elif not faces_melee(bot, enemy) and uniform(&world.rng) > 0.17 * (bot.skill - 1):
        stand(world, bot, mind)
    elif mind.aggression > 1:
        charge(world, bot, mind)
    else:
        strafe(world, bot, mind)


cdef void pursue(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    """Hunt a hidden enemy where it really is (T5), or lie in wait if no route leads there.

    The game's scripts also mean to lie in wait for the first few seconds. That never happens,
    because it needs Bot.ClearShot, which a stray semicolon makes answer no to everything.
    """
    cdef Vec hideout = world.pawns[mind.enemy].at
    cdef int here = nearest_node(world.level, bot.at)
    face(bot, mind, False)
    if route_length(world.level, here, nearest_node(world.level, hideout)) < INFINITY:
        enter(world, mind, HUNTING, LONGEST_MOVE)
        run_to(world, bot, hideout)
    else:
        enter(world, mind, STAKING_OUT, between(&world.rng, 1, 2))
        bot.gait = HALT
        look_along(bot, unit(minus(mind.enemy_at, bot.at)))


cdef void fight(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    cdef float strength = relative_strength(bot, &world.pawns[mind.enemy])
    cdef float nerve = 0.4 + (0.35 - 0.05 * bot.skill if rating(bot) > 0.5 else 0)
    cdef int node = NOBODY
    if strength > nerve and not mind.frustrated:  # T3
        retreat(world, bot, mind)
        return
    if bot.skill > 2 and (strength > -0.3 or rating(bot) < 0.5):
        node = wanted_pickup(world, bot, mind, 0.5, FALLBACK_ROUTE)
    if node != NOBODY:
        withdraw(world, bot, mind, FALLING_BACK, node)
    elif mind.enemy_in_sight:
        attack(world, bot, mind)
    else:
        pursue(world, bot, mind)


cdef void decide(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    review_enemy(world, bot, mind)
    bot.crouched = False
    if not withdraws(mind) or bot.gait == HALT or world.time >= mind.gives_up_at:
        mind.destination = NOBODY
    if mind.enemy == NOBODY:
        roam(world, bot, mind)
    else:
        fight(world, bot, mind)
    mind.waypoint = next_waypoint(bot)


cdef bint move_is_over(const World* world, const Pawn* bot, const Mind* mind) noexcept nogil:
    if world.time >= mind.state_ends_at:
        return True
    if bot.gait == HALT:
        return not stopped(mind)
    # T3: a bot that has an enemy decides again at every node of its route.
    return (withdraws(mind) or mind.state == HUNTING) and next_waypoint(bot) != mind.waypoint
