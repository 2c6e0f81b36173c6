from fraglab.sim.state cimport World

# Does what motion.move does, to the bit, for the living pawn with this index in each of `count`
# worlds. The worlds have one level and the same rules. The array has LANES entries, and those
# from `count` on repeat the first.
cdef void move_together(World** worlds, int count, int index) noexcept nogil


cdef struct Nearby:  # a bit for each world whose pawn may be within reach
    int pickup  # of an item or a dropped weapon
    int node


# Finds the worlds in which the pawn with this index needs an exact search for pickups or nodes.
cdef Nearby look_around(World** worlds, int index) noexcept nogil
