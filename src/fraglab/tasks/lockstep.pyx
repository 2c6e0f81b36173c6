"""Plays up to eight episodes of a task side by side.

A decision is one long chain of arithmetic, from the senses through the network and the ticks to
the next senses, so a lone episode leaves most of the processor waiting. Doing each step for all
the episodes in turn lets the processor overlap them, and lets their pawns move in vector lanes.
"""

from cpython.exc cimport PyErr_CheckSignals

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.portable.lanes cimport LANES, lowest_lane
from fraglab.sim.game cimport Games, tick_together

cdef enum:
    STRETCH = 4096  # decisions between checks for Ctrl-C: under a tenth of a second


cdef struct Pack:
    int count
    int unchecked  # decisions since the last check for Ctrl-C
    void* tasks[LANES]  # each a Task
    void* nets[LANES]  # each a Network


cdef void advance_together(void** tasks, int count, const float* actions) noexcept nogil:
    cdef Games games
    cdef int i, at_nodes
    games.count = count
    for i in range(LANES):
        games.worlds[i] = (<Task>tasks[i if i < count else 0]).world
        games.minds[i] = (<Task>tasks[i if i < count else 0]).game.minds
    for i in range(count):
        (<Task>tasks[i]).begin_decision()
        (<Task>tasks[i]).obey(actions + i * MAX_ACTIONS)
    for _ in range(games.worlds[0].ticks_per_decision):
        at_nodes = tick_together(&games)
        while at_nodes:
            (<Task>tasks[lowest_lane(at_nodes)]).after_tick()
            at_nodes &= at_nodes - 1
    for i in range(count):
        (<Task>tasks[i]).end_decision()


cdef int play_episodes(Pack* pack, long long n_decisions) except -1 nogil:
    cdef float actions[LANES][MAX_ACTIONS]
    cdef int i
    for _ in range(n_decisions):
        for i in range(pack.count):
            (<Network>pack.nets[i]).update((<Task>pack.tasks[i]).observation)
        for i in range(pack.count):
            (<Network>pack.nets[i]).read_out(actions[i])
        advance_together(pack.tasks, pack.count, actions[0])
        pack.unchecked = (pack.unchecked + 1) % STRETCH
        if not pack.unchecked:
            with gil:
                PyErr_CheckSignals()
    return 0


cdef int play_in_step(
    Task task, Network net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1:
    cdef Py_ssize_t genome, episode, done = 0, each = seeds.shape[1], total = seeds.shape[0] * each
    cdef list tasks = task.with_twins(LANES)
    cdef list nets = [net, *[net.twin() for _ in range(LANES - 1)]]
    cdef Pack pack
    cdef int i
    pack.unchecked = 0
    for i in range(LANES):
        pack.tasks[i], pack.nets[i] = <void*>tasks[i], <void*>nets[i]
    with nogil:
        while done < total:
            pack.count = min(<Py_ssize_t>LANES, total - done)
            done += pack.count
            for i in range(pack.count):  # backwards, so that the caller's pair plays the last one
                genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
                (<Network>pack.nets[i]).set_weights(&genomes[genome, 0])
                if i:
                    (<Network>pack.nets[i]).share_weights(<Network>pack.nets[i - 1])
                (<Network>pack.nets[i]).begin(seeds[genome, episode])
                (<Task>pack.tasks[i]).begin(seeds[genome, episode])
            play_episodes(&pack, task.n_decisions)
            for i in range(pack.count):
                genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
                (<Task>pack.tasks[i]).write_scores(&scores[genome, episode, 0])
            task.total_decisions += (pack.count - 1) * task.n_decisions
    for twin in nets[1:]:
        net.add_counts_of(twin)
    return 0
