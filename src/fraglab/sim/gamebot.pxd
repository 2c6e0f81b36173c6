# What the game does with a GameBots bot between its orders.

from fraglab.sim.state cimport Pawn, World

cdef void halt(const World* world, Pawn* pawn) noexcept nogil  # at once, unless it is in the air
cdef void unlock_gaze(Pawn* pawn) noexcept nogil  # if it follows a pawn
cdef void react_to_deaths(World* world) noexcept nogil  # after a tick in which someone died
