"""The base class of all tasks, with an episode's clock and the methods that Python calls."""

import numpy as np

from libc.string cimport memset

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.portable.vec cimport angle_of


cdef class Task(Exclusive):
    """To play an episode, call reset, then observe and step until step returns True, then score."""

    def __cinit__(self, *args, **kwargs):
        self.arguments, self.twins = (args, kwargs), []

    cdef list with_twins(self, int count):
        args, kwargs = self.arguments
        while len(self.twins) < count - 1:
            self.twins.append(type(self)(*args, **kwargs))
        return [self, *self.twins[:count - 1]]

    cdef int set_game(self, Game game, long long n_decisions) except -1:
        self.game, self.n_decisions, self.pool = game, n_decisions, Pool()
        self.world, self.pawn = &game.world, &game.world.pawns[0]
        return 0

    cdef int name_scores(self, tuple objectives, tuple others) except -1:
        assert len(objectives) <= MAX_OBJECTIVES
        self.objectives = self.reward_names = objectives
        self.n_objectives, self.score_names = len(objectives), objectives + others
        return 0

    cdef void start(self) noexcept nogil:
        pass

    cdef void obey(self, const float* action) noexcept nogil:
        pass

    cdef void after_tick(self) noexcept nogil:
        pass

    cdef void end_decision(self) noexcept nogil:
        pass

    cdef void write_objectives(self, float* out) noexcept nogil:
        pass

    cdef void write_scores(self, float* out) noexcept nogil:
        pass

    cdef double take_reward(self, double* parts) noexcept nogil:
        """Return the sum of the parts, which are the gains in the objectives."""
        cdef float now[MAX_OBJECTIVES]
        cdef double reward = 0
        cdef int i
        self.write_objectives(now)
        for i in range(self.n_objectives):
            parts[i], self.earned[i] = now[i] - self.earned[i], now[i]
            reward += parts[i]
        return reward

    cdef void begin(self, uint64_t seed) noexcept nogil:
        self.decisions, self.over = 0, False
        memset(self.earned, 0, sizeof(self.earned))
        self.game.restart(seed)
        self.start()

    cdef void begin_decision(self) noexcept nogil:
        self.decisions += 1
        self.total_decisions += 1
        self.over = self.decisions >= self.n_decisions
        self.game.begin_decision()

    cdef bint advance(self, const float* action) noexcept nogil:
        Task.begin_decision(self)
        self.obey(action)
        for _ in range(self.world.ticks_per_decision):
            self.game.tick()
            self.after_tick()
        self.end_decision()
        return self.over

    def reset(self, uint64_t seed):
        """Start the episode that belongs to a seed."""
        self.require_idle()
        self.begin(seed)

    def observe(self):
        """Return what the agent senses now."""
        observation = np.empty(self.n_observations, np.float32)
        cdef float[::1] out = observation
        cdef int i
        self.require_idle()
        for i in range(self.n_observations):
            out[i] = self.observation[i]
        return observation

    def step(self, action):
        """Play one decision, and tell whether the episode is over."""
        if len(action) != self.n_actions:
            raise ValueError(f"an action has {self.n_actions} values, not {len(action)}")
        cdef float values[MAX_ACTIONS]
        cdef int i
        for i in range(MAX_ACTIONS):
            values[i] = action[i] if i < self.n_actions else 0
            if values[i] != values[i]:
                raise ValueError("an action must not be NaN")
        self.claim()  # a rival written in Python lets other threads in
        try:
            if self.over:
                raise RuntimeError("the episode is over: call reset")
            return self.advance(values)
        finally:
            self.release()

    def score(self):
        """Return the episode's scores so far, in the order of score_names."""
        scores = np.empty(len(self.score_names), np.float32)
        cdef float[::1] out = scores
        self.require_idle()
        self.write_scores(&out[0])
        return scores

    def pose(self):
        """Return the agent's x, y and heading."""
        self.require_idle()
        return self.pawn.at.x, self.pawn.at.y, angle_of(self.pawn.facing)

    def snapshot(self):
        """Return what there is to draw. Pawn 0 is the agent."""
        self.require_idle()
        return self.game.snapshot()
