"""What the evolved controllers share, which lets their episodes be played side by side."""


cdef class Network(Controller):
    """A controller that first updates its memory from an observation, and then reads an action."""

    def __cinit__(self, *args, **kwargs):
        self.arguments = args, kwargs

    cdef void update(self, const float* observation) noexcept nogil:
        pass

    cdef void read_out(self, float* action) noexcept nogil:
        pass

    cdef void decide(self, const float* observation, float* action) noexcept nogil:
        self.update(observation)
        self.read_out(action)

    cdef Network twin(self):
        args, kwargs = self.arguments
        return type(self)(*args, **kwargs)

    cdef void share_weights(self, Network twin) noexcept nogil:
        pass

    cdef int add_counts_of(self, Network twin) except -1:
        return 0
