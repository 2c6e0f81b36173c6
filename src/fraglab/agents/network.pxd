from fraglab.agents.controller cimport Controller


cdef class Network(Controller):
    cdef tuple arguments

    # The two halves of decide. A network whose output is not wanted must still update its memory.
    cdef void update(self, const float* observation) noexcept nogil
    cdef void read_out(self, float* action) noexcept nogil

    cdef Network twin(self)  # a new network of the same shape, with no genome loaded
    # Reads a twin's weights where they equal its own, until the next set_weights.
    # This changes no result, and lets the weights of eight episodes fit in the processor's cache.
    cdef void share_weights(self, Network twin) noexcept nogil
    cdef int add_counts_of(self, Network twin) except -1  # such as a hierarchy's `usage`
