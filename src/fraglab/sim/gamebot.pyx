"""A GameBots bot descends from the stock bot, whose routine takes over when its enemy dies."""

from fraglab.portable.vec cimport vec
from fraglab.sim.firing cimport best_weapon, stop_firing, switch_to
from fraglab.sim.state cimport (
    AT_TARGET, AT_TRAVEL, FIXED, GAMEBOT, HALT, NOBODY, ON_ROUTE, TO_POINT, airborne
)


cdef void halt(const World* world, Pawn* pawn) noexcept nogil:
    pawn.gait = HALT
    if not airborne(world, pawn):
        pawn.velocity = vec(0, 0)


cdef void unlock_gaze(Pawn* pawn) noexcept nogil:
    if pawn.gaze == AT_TARGET:
        pawn.gaze = AT_TRAVEL if pawn.gait == TO_POINT or pawn.gait == ON_ROUTE else FIXED


cdef void react_to_deaths(World* world) noexcept nogil:
    cdef Pawn* pawn
    cdef int i
    world.fresh_death = False
    for i in range(world.n_pawns):
        pawn = &world.pawns[i]
        if pawn.role != GAMEBOT or not pawn.alive:
            continue
        if pawn.quarry != NOBODY and not world.pawns[pawn.quarry].alive:  # B1
            stop_firing(world, pawn)
            halt(world, pawn)
            switch_to(world, pawn, best_weapon(pawn))
            pawn.quarry = NOBODY
        if pawn.target != NOBODY and not world.pawns[pawn.target].alive:
            unlock_gaze(pawn)  # or it would turn to where the dead pawn respawns
