"""The base class of all controllers, with the methods that Python calls."""

import numpy as np

from libc.math cimport isfinite
from libc.string cimport memcpy


cdef const float[::1] _checked(values, int length, what):
    array = np.ascontiguousarray(values, np.float32)
    if array.shape != (length,):
        raise ValueError(f"the {what} must have shape ({length},), not {array.shape}")
    cdef const float[::1] numbers = array
    cdef int i
    for i in range(length):
        if not isfinite(numbers[i]):
            raise ValueError(f"the {what} must be finite")
    return numbers


cdef class Controller(Exclusive):
    """Maps observations to actions. By itself it does nothing."""

    cdef void set_weights(self, const float* genome) noexcept nogil:
        pass

    cdef void begin(self, uint64_t seed) noexcept nogil:
        pass

    cdef void decide(self, const float* observation, float* action) noexcept nogil:
        pass

    cdef void finish(self, const float* observation) noexcept nogil:
        pass

    def load(self, genome):
        """Take a flat array of weights, and start afresh."""
        cdef const float[::1] weights = _checked(genome, self.n_weights, "genome")
        self.require_idle()
        self.set_weights(&weights[0])
        self.begin(0)

    def memory(self):
        """Return views of the bytes that change during an episode, so that they can be copied.

        The views are valid only while the controller lives.
        """
        return []

    def reset(self, uint64_t seed=0):
        """Forget the episode so far."""
        self.require_idle()
        self.begin(seed)

    def act(self, observation):
        """Return the action for an observation."""
        cdef const float[::1] seen = _checked(observation, self.n_observations, "observation")
        action = np.empty(self.n_actions, np.float32)
        cdef float[::1] out = action
        cdef float chosen[MAX_ACTIONS]
        self.require_idle()
        self.decide(&seen[0], chosen)
        memcpy(&out[0], chosen, self.n_actions * sizeof(float))
        return action
