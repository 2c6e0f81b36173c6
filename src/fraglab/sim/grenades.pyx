"""A grenade's arc, bounces and fuse (W1 and W2, after the game's AssaultGrenade and Grenade)."""

from libc.math cimport INFINITY, sqrtf

from fraglab.portable.vec cimport Vec, along, distance2, dot, minus, norm, times, unit
from fraglab.sim.level cimport RADIUS
from fraglab.sim.paths cimport entry, on_a_wall, set_off, wall_normal
from fraglab.sim.state cimport GRAVITY, HALF_HEIGHT, half_height

cdef enum:
    # Heights are measured from a standing pawn's centre.
    MUZZLE = 31
    FEET = -41
    RESTING_SPEED = 20
    BOUNCES_A_TICK = 4  # ours: without a limit, ever smaller hops would never end

cdef float ACROSS = 0.5  # W1: the share of its speed that a bounce keeps across the surface
cdef float ALONG = 0.8  # and along it


cdef void throw_grenade(
    const World* world, const Pawn* thrower, Projectile* grenade, Mark mark
) noexcept nogil:
    cdef float speed = grenade.mode.max_speed + dot(thrower.facing, thrower.velocity)  # W1
    # W2: the arc is solved for a slower grenade than the one that is thrown, so it runs high.
    cdef float reckoned = grenade.mode.speed if world.grenades_clear else speed
    cdef float climb = (FEET if mark.at_feet else 0) - MUZZLE, slope = 0
    if mark.gap > 0:
        slope = climb / mark.gap + GRAVITY * mark.gap / (2 * reckoned * reckoned)
        slope = min(slope, <float>1)  # no throw is steeper than the one that carries farthest
    grenade.speed = speed / sqrtf(1 + slope * slope)
    grenade.height, grenade.rise, grenade.bursts_at = MUZZLE, grenade.speed * slope, INFINITY


cdef inline float height_after(const Projectile* grenade, float seconds) noexcept nogil:
    return grenade.height + (grenade.rise - <float>(GRAVITY / 2.0) * seconds) * seconds


cdef Pawn* first_touched(World* world, const Projectile* grenade, float* seconds) noexcept nogil:
    """Return the first pawn that the grenade meets in the given time, other than its thrower.

    If there is one, the time is shortened to the moment of contact.
    """
    cdef Pawn* touched = NULL
    cdef Pawn* pawn
    cdef float reach, way, time, head
    cdef int i
    for i in range(world.n_pawns):
        pawn = &world.pawns[i]
        if i == grenade.owner or not pawn.alive:
            continue
        time = 0
        if distance2(pawn.at, grenade.at) > RADIUS * RADIUS:
            reach = grenade.speed * seconds[0]
            way = entry(grenade.at, grenade.direction, reach, pawn.at, RADIUS)
            if way >= reach:
                continue
            time = way / grenade.speed
        head = 2 * half_height(pawn) - HALF_HEIGHT
        if not world.grenades_clear or height_after(grenade, time) <= head:  # W2
            touched, seconds[0] = pawn, time
    return touched


cdef void bounce_off_wall(const World* world, Projectile* grenade) noexcept nogil:
    grenade.rise *= ALONG
    if on_a_wall(world, grenade.at):
        grenade.speed = 0
        return
    cdef Vec normal = wall_normal(world, grenade.at)
    cdef float into = dot(grenade.direction, normal)
    cdef Vec rebound = along(times(grenade.direction, ALONG), normal, -(ALONG + ACROSS) * into)
    grenade.speed *= norm(rebound)
    set_off(world, grenade, unit(rebound))


cdef void bounce_off_floor(Projectile* grenade) noexcept nogil:
    cdef float speed = grenade.speed * ALONG, rise = -grenade.rise * ACROSS
    if speed * speed + rise * rise < RESTING_SPEED * RESTING_SPEED:
        speed = rise = 0
    grenade.height, grenade.speed, grenade.rise = -HALF_HEIGHT, speed, rise


cdef bint advance_grenade(World* world, Projectile* grenade, Pawn** struck) noexcept nogil:
    cdef float left = world.short_tick, seconds, to_floor, to_wall, drop
    for _ in range(BOUNCES_A_TICK):
        drop = max(grenade.height + HALF_HEIGHT, <float>0)
        to_floor = grenade.rise + sqrtf(grenade.rise * grenade.rise + 2 * GRAVITY * drop)
        to_floor /= GRAVITY
        to_wall = grenade.to_wall / grenade.speed if grenade.speed > 0 else <float>INFINITY
        seconds = min(left, to_floor, to_wall)
        struck[0] = first_touched(world, grenade, &seconds)
        grenade.at = along(grenade.at, grenade.direction, grenade.speed * seconds)
        if struck[0] != NULL:  # W1; the blast pushes the pawn away from where it happens
            grenade.direction = unit(minus(struck[0].at, grenade.at))
            return True
        grenade.to_wall = max(grenade.to_wall - grenade.speed * seconds, <float>0)
        grenade.height = height_after(grenade, seconds)
        grenade.rise -= GRAVITY * seconds
        if seconds == left:
            break
        left -= seconds
        if to_wall < to_floor:
            bounce_off_wall(world, grenade)
        else:
            bounce_off_floor(grenade)
        # W1: the first bounce lights the fuse.
        grenade.bursts_at = min(
            grenade.bursts_at, world.time + world.tick - left + grenade.mode.fuse
        )
        if grenade.speed == 0 and grenade.rise == 0:
            break
    return world.time + world.tick >= grenade.bursts_at
