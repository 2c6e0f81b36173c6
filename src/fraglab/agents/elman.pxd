from fraglab.agents.controller cimport Controller
from fraglab.portable.lanes cimport Lanes
from fraglab.portable.pool cimport Pool


cdef class Elman(Controller):
    cdef readonly int n_hidden
    cdef readonly object angle_input
    cdef int angle_row  # angle_input, or -1
    cdef int width
    cdef Pool pool
    cdef Lanes* from_inputs  # the bias is the last row
    cdef Lanes* from_hidden
    cdef Lanes* to_outputs
    cdef Lanes* hidden

    # decide, in two halves: a network whose output is not wanted must still keep its memory.
    cdef void update(self, const float* observation) noexcept nogil
    cdef void read_out(self, float* action) noexcept nogil
