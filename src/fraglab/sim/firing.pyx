"""Turns a held trigger into shots."""

from libc.math cimport M_PI, sqrtf

from fraglab.portable.rng cimport any_direction, between, pick, uniform
from fraglab.portable.vec cimport clamp, distance, distance2, minus, polar, rotate, times, unit, vec
from fraglab.sim.aim cimport aim
from fraglab.sim.catalogue cimport (
    CATALOGUE, GUARD, HITSCAN, MELEE, N_WEAPONS, NOTHING, PROJECTILE, FireMode
)
from fraglab.sim.damage cimport make_noise
from fraglab.sim.level cimport RADIUS
from fraglab.sim.projectiles cimport launch, trace
from fraglab.sim.sensors cimport in_cone
from fraglab.sim.state cimport LONG_AGO, NO_MODE, NOBODY, STOCK, within

cdef enum:
    VOLLEY_STEP = 1000  # rotator units between the rockets of a fan


cdef bint usable(const Pawn* pawn, int weapon) noexcept nogil:
    cdef const FireMode* modes = CATALOGUE.weapons[weapon].modes
    return pawn.owns[weapon] and (
        pawn.ammo[modes[0].ammo] >= modes[0].cost or pawn.ammo[modes[1].ammo] >= modes[1].cost
    )


cdef int best_weapon(const Pawn* pawn) noexcept nogil:
    cdef int weapon, best = pawn.weapon
    cdef float rating = 0
    for weapon in range(N_WEAPONS):
        if usable(pawn, weapon) and CATALOGUE.weapons[weapon].rating > rating:
            best, rating = weapon, CATALOGUE.weapons[weapon].rating
    return best


cdef void switch_to(World* world, Pawn* pawn, int weapon) noexcept nogil:
    if weapon != pawn.weapon:
        pawn.weapon, pawn.trigger = weapon, NO_MODE
        pawn.ready_at = max(pawn.ready_at, world.time + 0.33 + 0.33)  # one down, the other up


cdef inline Vec turned(Vec direction, float rotator_units) noexcept nogil:
    return rotate(direction, polar(rotator_units * <float>(M_PI / 32768)))


cdef void fire_bullet(World* world, Pawn* pawn, const FireMode* mode, Vec direction) noexcept nogil:
    cdef float size, rise = 0
    cdef Vec level
    if mode.spread > 0:  # add a random vector in three dimensions to the direction
        if mode.spread_growth > 0 and within(world, pawn.last.fired, 0.5):
            pawn.spread = min(pawn.spread + mode.spread_growth, mode.max_spread)
        else:
            pawn.spread = mode.spread
        size = pawn.spread * uniform(&world.rng)
        rise = between(&world.rng, -1, 1)
        level = times(any_direction(&world.rng), size * sqrtf(1 - rise * rise))
        direction = unit(vec(direction.x + level.x, direction.y + level.y))
        rise *= size
    cdef int damage = mode.damage + pick(&world.rng, mode.extra_damage + 1)
    trace(world, pawn, mode, damage, direction, rise)


cdef void fire_projectiles(
    World* world, Pawn* pawn, const FireMode* mode, Vec direction, float speed, int volley
) noexcept nogil:
    cdef float yaw, slope = 0
    cdef int i
    for i in range(mode.pellets * volley):
        yaw = (i - (volley - 1) / 2.0) * VOLLEY_STEP
        if mode.pellets > 1:
            yaw = between(&world.rng, -mode.scatter, mode.scatter)
            slope = between(&world.rng, -mode.scatter, mode.scatter) * <float>(M_PI / 32768)
        launch(world, pawn, mode, turned(direction, yaw), slope, speed)


cdef void warn(
    World* world, const Pawn* shooter, const FireMode* mode, Vec direction
) noexcept nogil:
    """Tell the stock bots near the line of fire, which may dodge."""
    cdef Pawn* other
    cdef int i
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        if other.role == STOCK and other.skill >= 2 and other != shooter:
            if i == shooter.target or in_cone(direction, minus(other.at, shooter.at), 0.98):
                other.aimed_at_by = shooter.index
                if mode.delivery == PROJECTILE:
                    other.shelled_by = shooter.index
                    other.shell_flight = distance(other.at, shooter.at) / mode.speed


cdef inline float muzzle_speed(const FireMode* mode, float held) noexcept nogil:
    if mode.charge > 0 and mode.max_speed > 0:
        return mode.speed + (mode.max_speed - mode.speed) * min(held / mode.charge, 1)
    return mode.speed


cdef void discharge(
    World* world, Pawn* pawn, const FireMode* mode, Vec direction, float held
) noexcept nogil:
    cdef int volley = min(1 + <int>(held / mode.period), mode.volley, max(pawn.ammo[mode.ammo], 1))
    cdef float power
    if not world.range_rules:
        pawn.ammo[mode.ammo] -= mode.cost * volley
    if mode.delivery == HITSCAN:
        fire_bullet(world, pawn, mode, direction)
    elif mode.delivery == MELEE:
        power = clamp((held - 0.4) / (mode.charge - 0.4), 0, 1)
        trace(world, pawn, mode, mode.damage + <int>(power * mode.extra_damage), direction, 0)
    else:
        fire_projectiles(world, pawn, mode, direction, muzzle_speed(mode, held), volley)
    pawn.shots += 1
    pawn.last.fired, pawn.protected_until = world.time, LONG_AGO
    # Carrying the part of a tick over keeps the rate of fire exact.
    pawn.ready_at = max(pawn.ready_at, world.time) + mode.period
    warn(world, pawn, mode, direction)
    make_noise(world, pawn, False)
    if pawn.ammo[mode.ammo] < mode.cost:
        pawn.trigger = NO_MODE
        if not usable(pawn, pawn.weapon):
            switch_to(world, pawn, best_weapon(pawn))


cdef void fire(World* world, Pawn* pawn, const FireMode* mode) noexcept nogil:
    cdef float held = world.time - pawn.ready_at if mode.charge > 0 else 0
    cdef Vec direction = pawn.facing
    if pawn.target != NOBODY:
        direction = aim(world, pawn, mode, muzzle_speed(mode, held))
    discharge(world, pawn, mode, direction, held)


cdef void fire_along(World* world, Pawn* pawn, int mode, Vec direction) noexcept nogil:
    discharge(world, pawn, fire_mode(pawn, mode), direction, 0)


cdef void stop_firing(World* world, Pawn* pawn) noexcept nogil:
    if pawn.trigger == NO_MODE:
        return
    cdef const FireMode* mode = fire_mode(pawn, pawn.trigger)
    pawn.trigger = NO_MODE
    if mode.charge > 0 and world.time > pawn.ready_at:
        fire(world, pawn, mode)


cdef void start_firing(World* world, Pawn* pawn, int mode) noexcept nogil:
    if pawn.trigger == mode:
        return
    stop_firing(world, pawn)
    if pawn.alive and loaded(pawn, mode):
        pawn.trigger = mode
        pawn.ready_at = max(pawn.ready_at, world.time + fire_mode(pawn, mode).wind_up)


cdef inline bint target_in_reach(const World* world, const Pawn* pawn, float reach) noexcept nogil:
    return pawn.target != NOBODY and distance2(world.pawns[pawn.target].at, pawn.at) < reach * reach


cdef inline void work_weapon(World* world, Pawn* pawn) noexcept nogil:
    cdef const FireMode* mode = fire_mode(pawn, pawn.trigger)
    cdef double held = world.time - pawn.ready_at
    if mode.delivery == NOTHING or mode.delivery == GUARD:
        return
    if mode.delivery == MELEE:  # held until there is someone to hit
        if held >= 0.4 and target_in_reach(world, pawn, mode.reach + RADIUS):
            fire(world, pawn, mode)
    elif mode.charge > 0:
        if held >= mode.charge - 1e-6:
            fire(world, pawn, mode)
    else:
        while pawn.trigger != NO_MODE and pawn.ready_at < world.time + world.tick - 1e-6:
            fire(world, pawn, mode)


cdef void work_weapons(World* world, int shooters) noexcept nogil:
    # Who fires first is drawn, so that no seat wins every tie.
    cdef int i, first = pick(&world.rng, world.n_pawns) if shooters > 1 else 0
    cdef Pawn* pawn
    for i in range(first, first + world.n_pawns):
        pawn = &world.pawns[i if i < world.n_pawns else i - world.n_pawns]
        if pawn.trigger != NO_MODE:
            work_weapon(world, pawn)
