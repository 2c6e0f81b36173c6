from libc.stdint cimport uint64_t

from fraglab.portable.exclusive cimport Exclusive

cdef enum:
    MAX_OBSERVATIONS = 64
    MAX_ACTIONS = 4


cdef class Controller(Exclusive):
    cdef readonly int n_observations, n_actions, n_weights

    cdef void set_weights(self, const float* genome) noexcept nogil
    cdef void begin(self, uint64_t seed) noexcept nogil  # an episode
    # `action` has room for MAX_ACTIONS values.
    cdef void decide(self, const float* observation, float* action) noexcept nogil
    cdef void finish(self, const float* observation) noexcept nogil  # the episode's last one
