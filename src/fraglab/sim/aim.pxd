from fraglab.portable.vec cimport Vec
from fraglab.sim.catalogue cimport FireMode
from fraglab.sim.state cimport Pawn, World

# The direction of a shot at the shooter's target, with the error that the game gives its bots.
cdef Vec aim(World* world, const Pawn* shooter, const FireMode* mode, float speed) noexcept nogil
# The point that such a shot is meant for, and whether it is on the floor or at a pawn's centre.
cdef Vec aim_spot(
    const World* world, const Pawn* shooter, const FireMode* mode, float speed
) noexcept nogil
cdef bint aims_at_feet(World* world, const Pawn* shooter, const FireMode* mode) noexcept nogil
cdef bint faces_melee(const Pawn* pawn, const Pawn* enemy) noexcept nogil
