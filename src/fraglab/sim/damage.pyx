"""Armour, knock-back, deaths and their awards, and noises."""

from fraglab.portable.rng cimport uniform
from fraglab.portable.vec cimport along, distance, distance2, minus, unit, vec
from fraglab.sim.catalogue cimport ASSAULT_RIFLE, GRENADES, SHIELD_GUN
from fraglab.sim.level cimport RADIUS
from fraglab.sim.sensors cimport in_sight
from fraglab.sim.shield cimport after_shield, shielded
from fraglab.sim.state cimport (
    GAMEBOT, GRAVITY, LONG_AGO, NO_MODE, NOBODY, ROBOT, STOCK, Drop, airborne, fire_mode
)

cdef enum:
    HEARING = 2800
    PICKUP_HEARING = 560  # ours: a fifth as loud as a shot
    DROP_LIFE = 16  # W6
    SPREE = 5


cdef void make_noise(World* world, Pawn* source, bint is_pickup) noexcept nogil:
    cdef double* made = &source.last.made_pickup_noise if is_pickup else &source.last.made_noise
    if world.time - made[0] < 0.999:  # one sound of one source is heard once a second
        return
    made[0] = world.time
    cdef float reach = PICKUP_HEARING if is_pickup else HEARING
    cdef Pawn* listener
    cdef int i
    for i in range(world.n_pawns):
        listener = &world.pawns[i]
        if listener != source and distance2(listener.at, source.at) < reach * reach:
            listener.alerted_by = source.index
            if is_pickup:
                listener.last.heard_pickup = world.time
            else:
                listener.last.heard_noise = world.time


cdef void add_adrenaline(const World* world, Pawn* pawn, int amount) noexcept nogil:
    # B8: an award is noted even at the cap, and so is the loss for a suicide.
    pawn.last.awarded_adrenaline = world.time
    if amount > 0 and pawn.adrenaline < 100:
        pawn.last.gained_adrenaline = world.time
    pawn.adrenaline = min(max(pawn.adrenaline + amount, 0), 100)


cdef int after_armour(Pawn* victim, int damage) noexcept nogil:
    """Spend armour on a blow, and return the damage that gets through.

    Armour above 100 absorbs all damage. Below that it absorbs three quarters, except that the part
    which came from small packs absorbs half.
    """
    cdef int taken = min(damage, max(victim.armour - 100, 0))
    cdef int strong = max(victim.armour - taken - victim.weak_armour, 0)
    strong = min(strong, (damage - taken) * 3 // 4)
    cdef int weak = 0
    if victim.armour - taken - strong <= victim.weak_armour:
        weak = min((damage - taken - strong * 4 // 3) // 2, victim.armour - taken - strong)
    victim.armour -= taken + strong + weak
    victim.weak_armour = min(victim.weak_armour, victim.armour)
    return damage - taken - strong - weak


cdef void die(World* world, Pawn* victim, Pawn* killer) noexcept nogil:
    victim.alive, victim.health, victim.trigger = False, 0, NO_MODE
    victim.velocity = vec(0, 0)
    victim.deaths += 1
    world.fresh_death = True
    victim.respawns_at = world.time
    if victim.role == STOCK:
        victim.respawns_at += 0.45 + uniform(&world.rng)
    cdef int i, rounds = victim.ammo[fire_mode(victim, 0).ammo]
    cdef int grenades = victim.ammo[GRENADES] if victim.weapon == ASSAULT_RIFLE else 0
    for i in range(world.n_pawns):
        victim.damage_from[i] = 0
        # A listener forgets the victim's noise, or it would know where the victim respawns.
        if world.pawns[i].alerted_by == victim.index:
            world.pawns[i].alerted_by = NOBODY
        if world.pawns[i].hurt_by == victim.index:
            world.pawns[i].hurt_by = NOBODY
    if victim.weapon != SHIELD_GUN and rounds + grenades > 0 and not world.range_rules:
        world.drops[victim.index] = Drop(victim.weapon, rounds, grenades, world.time + DROP_LIFE)
        world.drops_x[victim.index], world.drops_y[victim.index] = victim.at.x, victim.at.y
    if killer == victim:
        victim.suicides += 1
        add_adrenaline(world, victim, -2)
    else:
        killer.kills += 1
        killer.spree += killer.alive
        add_adrenaline(
            world,
            killer,
            5
            + 10 * (not world.first_blood)
            + 10 * (killer.spree % SPREE == 0 and 0 < killer.spree <= 6 * SPREE)
            + 10 * (victim.spree >= SPREE),
        )
        world.first_blood = True
    victim.spree = 0


cdef void hurt(
    World* world, Pawn* victim, Pawn* attacker, int damage, Vec push, float momentum
) noexcept nogil:
    cdef float kick = momentum / 100
    if attacker == victim:
        kick *= 0.6
    elif world.time < victim.protected_until:  # the blow still pushes, and is still reported
        damage = 0
    elif attacker.alive and attacker.last.fired > LONG_AGO:  # not a shot from an earlier life
        victim.hurt_by = attacker.index
    if shielded(world, victim, push):
        damage = after_shield(world, victim, damage)
        kick *= 1.25
    if kick > 0:
        victim.velocity = along(victim.velocity, push, kick)
        if not airborne(world, victim):  # this tick's movement is over
            victim.lands_at = world.time + world.tick + 2 * 0.4 * kick / GRAVITY
    damage = after_armour(victim, damage)
    # B6: only a pawn driven from outside reports the blow that kills it.
    if damage < victim.health or victim.role == GAMEBOT or victim.role == ROBOT:
        victim.last.took_hit = attacker.last.landed_hit = world.time
    if damage <= 0:
        return
    victim.health -= damage
    victim.last.hurt = world.time
    if attacker != victim:
        victim.damage_from[attacker.index] += damage
    if victim.health <= 0:
        die(world, victim, attacker)


cdef bint splash(
    World* world, Pawn* attacker, Vec centre, int damage, float radius, float momentum,
    const Pawn* struck
) noexcept nogil:
    cdef bint reached = False
    cdef Pawn* victim
    cdef float share
    cdef int i
    for i in range(world.n_pawns):
        victim = &world.pawns[i]
        share = min(1 - (distance(victim.at, centre) - RADIUS) / radius, 1)
        if victim.alive and victim != struck and share > 0:
            if in_sight(world.level, victim.at, centre):
                reached |= victim != attacker
                hurt(
                    world, victim, attacker, <int>(share * damage),
                    unit(minus(victim.at, centre)), share * momentum,
                )
    return reached
