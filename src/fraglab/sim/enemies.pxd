from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport Pawn, World

cdef enum:
    SIGHT = 12000

# Takes in sights, sounds and blows, and tells whether they call for a new decision.
cdef bint perceive(World* world, Pawn* bot, Mind* mind) noexcept nogil
# Drops an enemy that is long out of sight. A bot without an enemy then takes one from its list.
cdef void review_enemy(World* world, Pawn* bot, Mind* mind) noexcept nogil
# Positive when the other pawn is the stronger.
cdef float relative_strength(const Pawn* bot, const Pawn* other) noexcept nogil
