# Triggers, rates of fire, ammunition and changing weapons.

from fraglab.portable.rng cimport pick
from fraglab.portable.vec cimport Vec
from fraglab.sim.catalogue cimport SHIELD_GUN
from fraglab.sim.state cimport NO_MODE, Pawn, World, fire_mode

# Does nothing if that trigger is already down, or has no ammunition. A GameBots bot's order is
# refused during that mode's reload (W6). Any other waits: the game's own bot retries every 0.1 s.
cdef void start_firing(World* world, Pawn* pawn, int mode) noexcept nogil
cdef void stop_firing(World* world, Pawn* pawn) noexcept nogil  # releases a charge
cdef void work_weapon(World* world, Pawn* pawn) noexcept nogil  # one tick with the trigger down
# One shot in an exact direction, from a weapon that is ready and loaded.
cdef void fire_along(World* world, Pawn* pawn, int mode, Vec direction) noexcept nogil

cdef bint usable(const Pawn* pawn, int weapon) noexcept nogil  # owned, and not empty
cdef int best_weapon(const Pawn* pawn) noexcept nogil  # the one in hand if all are empty
cdef void switch_to(World* world, Pawn* pawn, int weapon) noexcept nogil


cdef inline bint loaded(const Pawn* pawn, int mode) noexcept nogil:
    return pawn.ammo[fire_mode(pawn, mode).ammo] >= fire_mode(pawn, mode).cost


cdef inline void work_weapons(World* world, int shooters) noexcept nogil:
    # One tick of the pawns whose triggers are down, of which there are `shooters`. Who fires first
    # is drawn at random, so that no player wins every tie.
    cdef int i, first = pick(&world.rng, world.n_pawns) if shooters > 1 else 0
    cdef Pawn* pawn
    cdef bint busy
    for i in range(first, first + world.n_pawns):
        pawn = &world.pawns[i if i < world.n_pawns else i - world.n_pawns]
        # Only the shield gun, which may be raised, has anything to do during a reload.
        busy = (pawn.ready_at < world.time + world.tick) | (pawn.weapon == SHIELD_GUN)
        if (pawn.trigger != NO_MODE) & busy:
            work_weapon(world, pawn)
