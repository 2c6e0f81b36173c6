# The shield gun's shield (W5). Its charge is kept as the time at which it would be full again,
# so that a lowered shield costs no work.

from fraglab.portable.vec cimport Vec
from fraglab.sim.state cimport Pawn, World

# Pays for raising it, and tells whether there was enough charge.
cdef bint raise_shield(const World* world, Pawn* pawn) noexcept nogil
cdef void drain_shield(const World* world, Pawn* pawn) noexcept nogil  # a tick with it raised
# Whether it stands in the way of a blow that travels along `push`.
cdef bint shielded(const World* world, const Pawn* pawn, Vec push) noexcept nogil
cdef int after_shield(const World* world, Pawn* pawn, int damage) noexcept nogil  # what gets past
