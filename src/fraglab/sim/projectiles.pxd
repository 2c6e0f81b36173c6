# Everything that leaves a weapon: instant traces, and projectiles in flight.

from fraglab.portable.vec cimport Vec
from fraglab.sim.catalogue cimport FireMode
from fraglab.sim.paths cimport Mark
from fraglab.sim.state cimport Pawn, World

# `slope` is the rise per unit of distance. A shot that gets too high or low passes a pawn by.
cdef void trace(
    World* world, Pawn* shooter, const FireMode* mode, int damage, float momentum, Vec direction,
    float slope
) noexcept nogil
cdef void launch(
    World* world, const Pawn* shooter, const FireMode* mode, Vec direction, float slope, Mark mark
) noexcept nogil
cdef void fly(World* world) noexcept nogil
