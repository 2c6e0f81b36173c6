from fraglab.portable.pool cimport Pool
from fraglab.sim.level cimport Level

cdef int build_tiles(Level* level, Pool pool) except -1  # after build_grid
