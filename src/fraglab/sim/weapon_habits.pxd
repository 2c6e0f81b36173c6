from fraglab.sim.catalogue cimport CATALOGUE, MELEE
from fraglab.sim.firing cimport usable
from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport Pawn, World, fire_mode

# The mode in which to fire at the enemy. It notes in the mind whether a combo is to follow.
cdef int choose_mode(World* world, const Pawn* bot, Mind* mind) noexcept nogil
# How much a weapon draws its holder towards an enemy, and an enemy towards its holder.
cdef float attack_style(const Pawn* bot, float gap) noexcept nogil
cdef float defence_style(const Pawn* holder) noexcept nogil
cdef bint prefers_to_stand(World* world, const Pawn* bot, float gap) noexcept nogil


cdef inline float rating(const Pawn* pawn) noexcept nogil:
    return CATALOGUE.weapons[pawn.weapon].rating if usable(pawn, pawn.weapon) else 0


cdef inline bint holds_melee(const Pawn* pawn) noexcept nogil:
    return fire_mode(pawn, 0).delivery == MELEE
