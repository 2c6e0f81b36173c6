from libc.stdint cimport uint64_t

from fraglab.agents.controller cimport MAX_OBSERVATIONS
from fraglab.portable.exclusive cimport Exclusive
from fraglab.portable.pool cimport Pool
from fraglab.sim.game cimport Game
from fraglab.sim.state cimport Pawn, World

cdef enum:
    MAX_OBJECTIVES = 2


cdef class Task(Exclusive):
    # Batch loops, replays and Gymnasium all go through these three methods and `observation`.
    cdef readonly Game game
    cdef readonly int n_observations, n_actions
    cdef readonly long long n_decisions  # at most
    cdef readonly long long decisions  # so far in this episode
    cdef readonly long long total_decisions  # in all episodes
    cdef readonly tuple score_names
    cdef readonly tuple objectives  # the first scores, to whose sum an episode's rewards add up
    cdef readonly tuple reward_names  # of a reward's parts
    cdef double earned[MAX_OBJECTIVES]  # the objectives when the last reward was taken
    cdef World* world
    cdef Pawn* pawn  # the agent's
    cdef Pool pool
    cdef bint over
    cdef float observation[MAX_OBSERVATIONS]
    # Whether lockstep.pyx may play it. All its episodes must have one length, and its twins, which
    # are tasks made with the same arguments, must share no changing state with it.
    cdef bint may_play_in_step
    cdef tuple arguments
    cdef list twins

    cdef void begin(self, uint64_t seed) noexcept nogil
    cdef bint advance(self, const float* action) noexcept nogil  # tells whether that was the end
    cdef void write_scores(self, float* out) noexcept nogil

    # For batch.pyx, which takes a reward after each decision.
    cdef int n_objectives
    cdef double take_reward(self, double* parts) noexcept nogil

    # For lockstep.pyx, which runs the ticks of several tasks itself.
    cdef list with_twins(self, int count)  # this task and count - 1 twins
    cdef void begin_decision(self) noexcept nogil

    # What a subclass fills in. start and end_decision leave the next observation in `observation`.
    cdef int set_game(self, Game game, long long n_decisions) except -1
    cdef int name_scores(self, tuple objectives, tuple others) except -1
    cdef void write_objectives(self, float* out) noexcept nogil  # write_scores begins with this
    cdef void start(self) noexcept nogil
    cdef void obey(self, const float* action) noexcept nogil
    # lockstep.pyx leaves this call out unless the agent is within NODE_REACH of a node.
    cdef void after_tick(self) noexcept nogil
    cdef void end_decision(self) noexcept nogil
