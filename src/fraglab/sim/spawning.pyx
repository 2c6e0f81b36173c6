"""Where a pawn enters the game, and with what."""

from libc.math cimport INFINITY
from libc.string cimport memset

from fraglab.portable.rng cimport any_direction, uniform
from fraglab.portable.vec cimport Vec, distance, vec
from fraglab.sim.catalogue cimport ASSAULT_RIFLE, SHIELD_GUN, SHOCK_RIFLE
from fraglab.sim.geometry cimport clearance
from fraglab.sim.level cimport RADIUS
from fraglab.sim.pickups cimport give_weapon
from fraglab.sim.sensors cimport in_sight
from fraglab.sim.state cimport (
    FIXED, FULL_HEALTH, GAMEBOT, HALT, LONG_AGO, NO_MODE, NOBODY, STOCK, Events, put_pawn
)


cdef float start_score(World* world, int start) noexcept nogil:
    """Rate a start as the game's DeathMatch.RatePlayerStart does, but without its zones."""
    cdef float score = -10000 if start == world.last_start else 3000 * uniform(&world.rng)
    cdef Vec at = world.level.nodes[start]
    cdef float gap
    cdef bint seen
    cdef int i
    for i in range(world.n_pawns):
        if not world.pawns[i].alive:
            continue
        gap = distance(at, world.pawns[i].at)
        seen = in_sight(world.level, at, world.pawns[i].at)
        if seen and gap < 3000:
            score -= 10000 - gap
        elif world.n_pawns == 2:
            score += 2 * gap - 10000 * seen
    return score


cdef Vec best_start(World* world) noexcept nogil:
    cdef float score, highest = -INFINITY
    cdef int start, best = 0
    for start in range(world.level.n_starts):
        score = start_score(world, start)
        if score > highest:
            best, highest = start, score
    world.last_start = best
    return world.level.nodes[best]


cdef bint is_free(const World* world, Vec at) noexcept nogil:
    cdef int i
    for i in range(world.n_pawns):
        if world.pawns[i].alive and distance(at, world.pawns[i].at) < 2 * RADIUS:
            return False
    return clearance(world.level, at) >= RADIUS


cdef Vec anywhere(World* world) noexcept nogil:
    cdef Vec at
    for _ in range(1000):
        at.x = world.level.origin.x + world.level.size.x * uniform(&world.rng)
        at.y = world.level.origin.y + world.level.size.y * uniform(&world.rng)
        if is_free(world, at):
            return at
    return best_start(world)  # a map with almost no floor


cdef void spawn(World* world, Pawn* pawn) noexcept nogil:
    put_pawn(world, pawn, anywhere(world) if world.range_rules else best_start(world))
    pawn.facing = pawn.look = any_direction(&world.rng)
    pawn.velocity = vec(0, 0)
    pawn.alive, pawn.crouched, pawn.walking = True, False, False
    pawn.gait, pawn.gaze, pawn.trigger = HALT, FIXED, NO_MODE
    pawn.target = pawn.alerted_by = pawn.hurt_by = pawn.aimed_at_by = pawn.shelled_by = NOBODY
    pawn.quarry, pawn.two_rifles = NOBODY, False
    pawn.health, pawn.armour, pawn.weak_armour = FULL_HEALTH, 0, 0
    pawn.lands_at = pawn.shield_full_at = pawn.lowers_at = pawn.lowered_at = LONG_AGO
    pawn.accepts_at[0] = pawn.accepts_at[1] = LONG_AGO
    pawn.ready_at = world.time
    pawn.protected_until = world.time + 2 if pawn.role == STOCK else LONG_AGO
    cdef size_t i
    for i in range(sizeof(Events) // sizeof(double)):
        (<double*>&pawn.last)[i] = LONG_AGO
    if pawn.role == GAMEBOT:  # B5: its first weapons are reported as pickups
        pawn.last.picked_up = world.time
    memset(pawn.owns, 0, sizeof(pawn.owns))
    memset(pawn.ammo, 0, sizeof(pawn.ammo))
    pawn.weapon = SHOCK_RIFLE if world.shock_only else ASSAULT_RIFLE
    give_weapon(pawn, pawn.weapon)
    if not world.shock_only:
        give_weapon(pawn, SHIELD_GUN)
