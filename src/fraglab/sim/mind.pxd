# What a stock bot has in mind, and what its skill (0 to 7) allows it.

from fraglab.portable.vec cimport Vec
from fraglab.sim.state cimport GROUND_SPEED, PAWN_SLOTS, Pawn

cdef enum State:  # game.BOT_STATES has their names
    ROAMING
    RESTING
    CHARGING
    STANDING
    STRAFING
    RETREATING
    FALLING_BACK
    STAKING_OUT
    HUNTING


cdef struct Mind:
    State state
    bint awaits_combo
    double thinks_at, tries_to_fire_at
    double ducks_at  # when it will answer a projectile
    double state_ends_at
    Vec turn_steps[2]  # as usual, and while it acquires an enemy
    # Whom it fights (enemies.pyx)
    int listed  # a bit for each pawn that it has seen, heard or been hurt by
    int deaths_when_listed[PAWN_SLOTS]
    int enemy  # one of those, or NOBODY
    bint enemy_in_sight
    Vec enemy_at  # where it was when last seen, or when chosen
    double seen_at, acquired_at
    bint frustrated  # it will not retreat
    # How it fights (tactics.pyx)
    float aggression
    bint faces_enemy, strafes_left
    # Where it goes (errands.pyx)
    int destination  # a node, or NOBODY
    int waypoint  # the one it ran to at its last decision, or NOBODY
    double gives_up_at  # on the destination
    # How it fires (stock_bot.pyx) and dodges (reflexes.pyx)
    bint plans_combo
    double shell_fired_at  # this and the owner tell which projectile it will answer
    int shell_owner


cdef inline float running_speed(const Pawn* bot) noexcept nogil:
    return GROUND_SPEED * (0.6 + 0.1 * bot.skill if bot.skill <= 3 else 1)


cdef inline float view_cosine(const Pawn* bot) noexcept nogil:
    if bot.skill < 2:
        return 0.7
    return 1 - 0.2 * min(bot.skill, 6)


cdef inline float yaw_rate(const Pawn* bot) noexcept nogil:
    # Return how fast the bot turns, in rotator units a second.
    return 30000 + 4000 * bot.skill if bot.skill < 4 else 7000 + 10000 * bot.skill


cdef inline bint stopped(const Mind* mind) noexcept nogil:
    return mind.state == STANDING or mind.state == STAKING_OUT or mind.state == RESTING


cdef inline bint withdraws(const Mind* mind) noexcept nogil:
    return mind.state == RETREATING or mind.state == FALLING_BACK


cdef inline bint searches(const Mind* mind) noexcept nogil:
    return mind.state == HUNTING or mind.state == STAKING_OUT
