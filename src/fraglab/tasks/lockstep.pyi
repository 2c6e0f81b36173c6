# Used from Cython only: lockstep.pxd is its interface.
