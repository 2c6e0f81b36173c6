from libc.stdint cimport uint64_t

from fraglab.portable.lanes cimport LANES
from fraglab.sim.arena cimport Arena
from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport PAWN_SLOTS, Pawn, World


cdef class Game:
    # A decision is begin_decision, the players' orders, world.ticks_per_decision ticks, and
    # end_decision. Dead pawns that a controller drives respawn in end_decision.
    cdef World world
    cdef Mind minds[PAWN_SLOTS]
    cdef readonly Arena arena

    cdef void restart(self, uint64_t seed) noexcept nogil
    cdef void begin_decision(self) noexcept nogil
    cdef void tick(self) noexcept nogil
    cdef void end_decision(self) noexcept nogil


cdef struct Games:  # games with the same map, rules and players
    int count
    World* worlds[LANES]  # those from `count` on repeat the first
    Mind* minds[LANES]


# Does what Game.tick does for each game, to the bit, but moves their pawns in vector lanes.
# Returns a bit for each game whose first pawn may now be within NODE_REACH of a node.
cdef int tick_together(Games* games) noexcept nogil
