from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport Pawn, World

# Picks a stock bot's next state, and gives the orders that go with it.
cdef void decide(World* world, Pawn* bot, Mind* mind) noexcept nogil
cdef bint move_is_over(const World* world, const Pawn* bot, const Mind* mind) noexcept nogil
cdef void strafe(World* world, Pawn* bot, Mind* mind) noexcept nogil
