from fraglab.agents.network cimport Network
from fraglab.portable.lanes cimport Lanes
from fraglab.portable.pool cimport Pool


cdef class Elman(Network):
    cdef readonly int n_hidden
    cdef int angle_row  # the input that is an angle, or -1
    cdef int width
    cdef Pool pool
    cdef int n_vectors  # of weights
    cdef Lanes* own_weights  # the three matrices lie here, or in a twin with equal weights
    cdef Lanes* from_inputs  # the bias is the last row
    cdef Lanes* from_hidden
    cdef Lanes* to_outputs
    cdef Lanes* hidden

    cdef void use_weights(self, Lanes* weights) noexcept nogil
