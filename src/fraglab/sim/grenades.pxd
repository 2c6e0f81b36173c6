# The assault rifle's grenades, the only things in the simulator that rise and fall.

from fraglab.sim.paths cimport Mark
from fraglab.sim.state cimport Pawn, Projectile, World

# Gives a projectile that has just set off the arc of a bot's throw.
cdef void throw_grenade(
    const World* world, const Pawn* thrower, Projectile* grenade, Mark mark
) noexcept nogil
# Flies for a tick, and tells whether it bursts. `struck` gets the pawn that it touched, or NULL.
cdef bint advance_grenade(World* world, Projectile* grenade, Pawn** struck) noexcept nogil
