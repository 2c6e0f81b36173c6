"""Sarsa(lambda). Only live traces are kept, in a list; one under 1e-6 is dropped."""

from libc.math cimport INFINITY

from fraglab.portable.rng cimport pick, uniform


cdef int choose(const Sarsa* learner, Rng* rng, int state, int allowed) noexcept nogil:
    cdef const float* values = learner.q + state * N_ACTIONS
    cdef bint greedy = uniform(rng) >= learner.epsilon
    cdef float bar = -INFINITY
    cdef int candidates[N_ACTIONS]
    cdef int action, count = 0
    for action in range(N_ACTIONS):
        if greedy and allowed >> action & 1:
            bar = max(bar, values[action])
    for action in range(N_ACTIONS):
        candidates[count] = action
        count += (allowed >> action & 1) & (not values[action] < bar)
    return candidates[0 if greedy and learner.first_tie else pick(rng, count)]


cdef void update(Sarsa* learner, float next_value) noexcept nogil:
    cdef float step = learner.alpha * (
        learner.reward + learner.gamma * next_value - learner.q[learner.pending]
    )
    cdef int i, pair, kept = 0
    cdef float trace
    for i in range(learner.n_traces):
        pair, trace = learner.traced[i], learner.traces[i]
        if pair != learner.pending:  # whose trace is replaced
            learner.q[pair] += step * trace
            if trace * learner.decay > <float>1e-6:
                learner.traced[kept], learner.traces[kept] = pair, trace * learner.decay
                kept += 1
    learner.q[learner.pending] += step
    learner.traced[kept], learner.traces[kept] = learner.pending, learner.decay
    learner.n_traces = kept + (learner.decay > 0)


cdef int choose_and_learn(Sarsa* learner, Rng* rng, int state, int allowed) noexcept nogil:
    cdef int action = choose(learner, rng, state, allowed)
    if learner.pending != NO_PAIR:
        update(learner, learner.q[state * N_ACTIONS + action])
    learner.pending, learner.reward = state * N_ACTIONS + action, 0
    return action


cdef void end_episode(Sarsa* learner) noexcept nogil:
    if learner.pending != NO_PAIR:
        update(learner, 0)
    learner.pending, learner.n_traces = NO_PAIR, 0
