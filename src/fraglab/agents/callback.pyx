"""A controller written in Python, for a place where the core calls one: a deathmatch's rival."""

import numpy as np

from libc.stdint cimport uint64_t

from fraglab.agents.controller cimport MAX_ACTIONS, MAX_OBSERVATIONS, Controller


cdef class Callback(Controller):
    """Calls `player.reset(seed)` and `player.act(observation)`, which gives `n_actions` numbers.

    An exception cannot pass through the core. It is kept in `error`, and the player is not called
    again until the caller has taken it from there.
    """

    cdef readonly object player
    cdef public object error

    def __init__(self, player, int n_observations, int n_actions):
        if not (1 <= n_observations <= MAX_OBSERVATIONS and 1 <= n_actions <= MAX_ACTIONS):
            raise ValueError(
                f"a controller has 1 to {MAX_OBSERVATIONS} inputs and 1 to {MAX_ACTIONS} outputs"
            )
        self.player, self.n_observations, self.n_actions = player, n_observations, n_actions

    cdef void begin(self, uint64_t seed) noexcept nogil:
        with gil:
            try:
                if self.error is None:
                    self.player.reset(seed)
            except BaseException as error:
                self.error = error

    cdef void decide(self, const float* observation, float* action) noexcept nogil:
        cdef int i
        for i in range(MAX_ACTIONS):
            action[i] = 0
        with gil:
            try:
                if self.error is None:
                    self.ask(observation, action)
            except BaseException as error:
                self.error = error

    cdef int ask(self, const float* observation, float* action) except -1:
        cdef int i
        seen = np.array([observation[i] for i in range(self.n_observations)], np.float32)
        chosen = self.player.act(seen)
        for i in range(self.n_actions):
            action[i] = chosen[i]
        return 0
