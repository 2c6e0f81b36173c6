# What DRE-Bot's actions do (agents/modes.py says which mode has which).

from fraglab.portable.vec cimport Vec
from fraglab.sim.state cimport ITEM_SLOTS, Pawn, World


cdef enum:  # what ChangeWeapon chooses among
    ANY_WEAPON
    RANGED_WEAPON
    BEST_WEAPON


cdef struct DreBody:
    World* world
    Pawn* pawn
    bint keep_firing
    int weapon_choice
    double dodged_at
    int opponent, pickup  # the nearest in sight, or NOBODY
    bint has_seen_opponent
    Vec opponent_seen_at
    bint recorded[ITEM_SLOTS]  # by item; kept through deaths


cdef int action_code(str name) except -1
cdef void perform(DreBody* body, int code) noexcept nogil
