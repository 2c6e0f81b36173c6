# Up to LANES games on one level, each with nothing in it but a pawn that runs ahead.

from fraglab.portable.lanes cimport LANES, Lanes
from fraglab.sim.state cimport World


cdef struct Vecs:
    Lanes x, y


cdef struct Runners:  # lane i mirrors the pawn of worlds[i]; unused lanes must start as zeros
    int count
    World* worlds[LANES]
    Vecs at, velocity, facing, look, turn_step
    Lanes speed


cdef void read_pawns(Runners* runners) noexcept nogil  # after anything else has changed them
cdef void tick_runners(Runners* runners) noexcept nogil  # as Game.tick does, to the bit
