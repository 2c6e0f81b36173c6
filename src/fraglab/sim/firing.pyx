"""Turns a held trigger into shots."""

from libc.math cimport M_PI, sqrtf

from fraglab.portable.rng cimport any_direction, between, pick, uniform
from fraglab.portable.vec cimport clamp, distance, distance2, minus, polar, rotate, times, unit, vec
from fraglab.sim.aim cimport aim, aim_spot, aims_at_feet
from fraglab.sim.catalogue cimport (
    ASSAULT_RIFLE, CATALOGUE, GUARD, HITSCAN, MELEE, N_WEAPONS, NOTHING, PROJECTILE, FireMode
)
from fraglab.sim.damage cimport make_noise
from fraglab.sim.level cimport RADIUS
from fraglab.sim.paths cimport Mark
from fraglab.sim.projectiles cimport launch, trace
from fraglab.sim.sensors cimport in_cone
from fraglab.sim.shield cimport drain_shield, raise_shield
from fraglab.sim.state cimport GAMEBOT, LONG_AGO, NO_MODE, NOBODY, ROBOT, STOCK, aim_target, within

cdef enum:
    VOLLEY_STEP = 1000  # rotator units between the rockets of a fan

cdef double LOWERING = 0.33  # the seconds that it takes to put a weapon away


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
    if weapon == pawn.weapon:
        return
    pawn.weapon, pawn.trigger = weapon, NO_MODE
    cdef double raising = CATALOGUE.weapons[weapon].raising
    if pawn.role == ROBOT:  # W6 does not bind the evolved bot
        pawn.ready_at = max(pawn.ready_at, world.time + LOWERING + raising)
        return
    if world.time >= pawn.lowered_at:  # otherwise the old weapon is already being lowered
        pawn.lowered_at = max(world.time, pawn.lowers_at) + LOWERING  # W6
    # Until then an order to fire goes to the old weapon, and is lost.
    pawn.accepts_at[0] = pawn.accepts_at[1] = pawn.lowered_at
    pawn.ready_at = pawn.lowered_at + raising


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
    trace(world, pawn, mode, damage, mode.momentum, direction, rise)


cdef void fire_projectiles(
    World* world, Pawn* pawn, const FireMode* mode, Vec direction, Mark mark, int volley
) noexcept nogil:
    cdef float yaw, slope = 0
    cdef int i
    for i in range(mode.pellets * volley):
        yaw = (i - (volley - 1) / 2.0) * VOLLEY_STEP
        if mode.pellets > 1:
            yaw = between(&world.rng, -mode.scatter, mode.scatter)
            slope = between(&world.rng, -mode.scatter, mode.scatter) * <float>(M_PI / 32768)
        launch(world, pawn, mode, turned(direction, yaw), slope, mark)


cdef void warn(
    World* world, const Pawn* shooter, const FireMode* mode, Vec direction
) noexcept nogil:
    """Tell a stock bot that is aimed at, or, if nobody is, those near the line of fire.

    A projectile always warns, and any other shot by its fire mode's chance.
    """
    cdef Pawn* other
    cdef int i, target = aim_target(shooter)
    for i in range(world.n_pawns):
        other = &world.pawns[i]
        if other.role == STOCK and other.skill >= 2 and other != shooter:
            if i == target or (
                target == NOBODY and in_cone(direction, minus(other.at, shooter.at), 0.98)
            ):
                if mode.delivery == PROJECTILE:
                    other.aimed_at_by = other.shelled_by = shooter.index
                    other.shell_flight = distance(other.at, shooter.at) / mode.speed
                elif mode.warns > 0 and uniform(&world.rng) < mode.warns:
                    other.aimed_at_by = shooter.index


cdef inline void reload(const World* world, Pawn* pawn, const FireMode* mode) noexcept nogil:
    cdef double period = mode.period
    if pawn.two_rifles and pawn.weapon == ASSAULT_RIFLE and mode.delivery == HITSCAN:
        period *= 0.55  # W3
    # The unused part of the tick is carried over, which keeps the rate of fire exact.
    cdef double shot_at = max(pawn.ready_at, world.time)
    cdef double share = CATALOGUE.weapons[pawn.weapon].reload_share
    pawn.ready_at = shot_at + period
    pawn.accepts_at[mode != fire_mode(pawn, 0)] = pawn.ready_at  # W6
    pawn.lowers_at = max(pawn.lowers_at, shot_at + share * period)  # W6


cdef void discharge(
    World* world, Pawn* pawn, const FireMode* mode, Vec direction, Mark mark, float held
) noexcept nogil:
    cdef int volley = min(1 + <int>(held / mode.period), mode.volley, max(pawn.ammo[mode.ammo], 1))
    cdef float power
    if not world.range_rules:
        pawn.ammo[mode.ammo] -= mode.cost * volley
    if mode.delivery == HITSCAN:
        fire_bullet(world, pawn, mode, direction)
    elif mode.delivery == MELEE:
        power = clamp((held - 0.4) / (mode.charge - 0.4), 0, 1)
        trace(
            world, pawn, mode, mode.damage + <int>(power * mode.extra_damage),
            mode.momentum + power * mode.extra_momentum, direction, 0,
        )
    else:
        fire_projectiles(world, pawn, mode, direction, mark, volley)
        pawn.spread = 0  # bullets that follow a grenade begin a new burst
    pawn.shots += 1
    pawn.last.fired, pawn.protected_until = world.time, LONG_AGO
    reload(world, pawn, mode)
    warn(world, pawn, mode, direction)
    make_noise(world, pawn, False)
    if pawn.ammo[mode.ammo] < mode.cost:
        pawn.trigger = NO_MODE
        if not usable(pawn, pawn.weapon):
            switch_to(world, pawn, best_weapon(pawn))


cdef void fire(World* world, Pawn* pawn, const FireMode* mode) noexcept nogil:
    cdef float held = world.time - pawn.ready_at if mode.charge > 0 else 0
    cdef Vec direction = pawn.facing
    cdef Mark mark = Mark(0, False)
    if aim_target(pawn) != NOBODY:
        direction = aim(world, pawn, mode, mode.speed)
        if mode.at_feet:
            mark.gap = distance(aim_spot(world, pawn, mode, mode.speed), pawn.at)
            mark.at_feet = aims_at_feet(world, pawn, mode)
    discharge(world, pawn, mode, direction, mark, held)


cdef void fire_along(World* world, Pawn* pawn, int mode, Vec direction) noexcept nogil:
    discharge(world, pawn, fire_mode(pawn, mode), direction, Mark(0, False), 0)


cdef void stop_firing(World* world, Pawn* pawn) noexcept nogil:
    if pawn.trigger == NO_MODE:
        return
    cdef const FireMode* mode = fire_mode(pawn, pawn.trigger)
    pawn.trigger = NO_MODE
    if mode.wind_up > 0:  # W6: the minigun takes no order until it has wound down
        pawn.accepts_at[0] = pawn.accepts_at[1] = world.time + mode.wind_up
    if mode.charge > 0 and world.time > pawn.ready_at:
        fire(world, pawn, mode)


cdef void start_firing(World* world, Pawn* pawn, int mode) noexcept nogil:
    if pawn.trigger == mode:
        return
    cdef double ready_at = pawn.ready_at
    cdef int weapon = pawn.weapon
    stop_firing(world, pawn)
    if not (pawn.alive and loaded(pawn, mode)):
        return
    cdef double starts_at = max(pawn.accepts_at[mode], world.time)
    if pawn.role == GAMEBOT and starts_at > world.time + 1e-6:  # W6
        return
    cdef const FireMode* wanted = fire_mode(pawn, mode)
    if wanted.delivery == GUARD:
        if not raise_shield(world, pawn):
            return
        pawn.accepts_at[mode] = world.time + wanted.period
    if pawn.weapon == weapon:  # the game starts this mode before the released charge has left
        pawn.ready_at = ready_at
    pawn.trigger = mode
    pawn.ready_at = max(pawn.ready_at, starts_at + wanted.wind_up)


cdef inline bint target_in_reach(const World* world, const Pawn* pawn, float reach) noexcept nogil:
    cdef int target = aim_target(pawn)
    return target != NOBODY and distance2(world.pawns[target].at, pawn.at) < reach * reach


cdef void work_weapon(World* world, Pawn* pawn) noexcept nogil:
    cdef const FireMode* mode = fire_mode(pawn, pawn.trigger)
    cdef double held = world.time - pawn.ready_at
    if mode.delivery == NOTHING:
        return
    if mode.delivery == GUARD:
        drain_shield(world, pawn)  # W5
    elif mode.delivery == MELEE:  # held until there is someone to hit
        if held >= 0.4 and target_in_reach(world, pawn, mode.reach + RADIUS):
            fire(world, pawn, mode)
    elif mode.charge > 0:
        # W1: the game puts no limit on holding a grenade, but a stock bot soon lets go.
        if held >= mode.charge - 1e-6 and (mode.fuse == 0 or pawn.role == STOCK):
            fire(world, pawn, mode)
    else:
        while pawn.trigger != NO_MODE and pawn.ready_at < world.time + world.tick - 1e-6:
            fire(world, pawn, mode)
