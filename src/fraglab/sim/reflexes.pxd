from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport Pawn, World

cdef void answer_shot(World* world, Pawn* bot, Mind* mind) noexcept nogil  # after aimed_at_by
cdef void notice_projectile(World* world, Pawn* bot, Mind* mind) noexcept nogil  # after shelled_by
cdef void answer_projectile(World* world, Pawn* bot, Mind* mind) noexcept nogil  # at ducks_at
