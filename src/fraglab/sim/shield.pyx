"""The shield gun's second mode (W5, after the game's ShieldGun and ShieldAltFire)."""

from fraglab.portable.vec cimport dot
from fraglab.sim.catalogue cimport GUARD, SHIELD_CHARGE
from fraglab.sim.state cimport NO_MODE, fire_mode

cdef enum:
    RAISING_COST = 15
    MOST_BLOCKED = 100  # of one blow

cdef double POINT = 0.2  # seconds in which a point of charge drains, or comes back


cdef inline double charge(const World* world, const Pawn* pawn) noexcept nogil:
    return pawn.ammo[SHIELD_CHARGE] - max(pawn.shield_full_at - world.time, 0.0) / POINT


cdef inline void spend(const World* world, Pawn* pawn, double points) noexcept nogil:
    pawn.shield_full_at = max(pawn.shield_full_at, world.time) + points * POINT


cdef bint raise_shield(const World* world, Pawn* pawn) noexcept nogil:
    if charge(world, pawn) < RAISING_COST:
        return False
    spend(world, pawn, RAISING_COST)
    return True


cdef void drain_shield(const World* world, Pawn* pawn) noexcept nogil:
    cdef double points = world.tick / POINT
    # The first term takes back what the passing of this tick restores.
    spend(world, pawn, points + min(points, charge(world, pawn)))


cdef bint shielded(const World* world, const Pawn* pawn, Vec push) noexcept nogil:
    if pawn.trigger == NO_MODE or fire_mode(pawn, pawn.trigger).delivery != GUARD:
        return False
    if dot(push, pawn.facing) >= <float>-0.37:  # it covers 68 degrees to each side
        return False
    return world.time >= pawn.ready_at and charge(world, pawn) >= 0.5


cdef int after_shield(const World* world, Pawn* pawn, int damage) noexcept nogil:
    cdef int blocked = min(damage, MOST_BLOCKED, <int>(2 * charge(world, pawn) + 1e-6))
    spend(world, pawn, blocked / 2.0)
    return damage - blocked
