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
    Games games
    void* tasks[LANES]  # each a Task
    void* nets[LANES]  # each a Network


cdef void play_decision(Pack* pack) noexcept nogil:
    """Do what Network.decide and Task.advance do, for each episode."""
    cdef float actions[LANES][MAX_ACTIONS]
    cdef int i, at_nodes, count = pack.games.count
    for i in range(count):
        (<Network>pack.nets[i]).update((<Task>pack.tasks[i]).observation)
    for i in range(count):
        (<Network>pack.nets[i]).read_out(actions[i])
    for i in range(count):
        (<Task>pack.tasks[i]).begin_decision()
        (<Task>pack.tasks[i]).obey(actions[i])
    for _ in range(pack.games.worlds[0].ticks_per_decision):
        at_nodes = tick_together(&pack.games)
        while at_nodes:
            (<Task>pack.tasks[lowest_lane(at_nodes)]).after_tick()
            at_nodes &= at_nodes - 1
    for i in range(count):
        (<Task>pack.tasks[i]).end_decision()


cdef int play_episodes(Pack* pack, long long n_decisions) except -1:
    cdef long long played = 0
    while played < n_decisions:
        with nogil:
            for _ in range(min(<long long>STRETCH, n_decisions - played)):
                played += 1
                play_decision(pack)
        PyErr_CheckSignals()
    return 0


cdef int fill_pack(Pack* pack, list tasks, list nets, int count) except -1:
    cdef Task task
    cdef int i
    pack.games.count = count
    for i in range(LANES):
        task = tasks[i if i < count else 0]
        pack.tasks[i], pack.nets[i] = <void*>task, <void*>nets[i]
        pack.games.worlds[i], pack.games.minds[i] = task.world, task.game.minds
    return 0


cdef int play_in_step(
    Task task, Network net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1:
    cdef Py_ssize_t genome, episode, done = 0, each = seeds.shape[1], total = seeds.shape[0] * each
    cdef list tasks = task.with_twins(LANES)
    cdef list nets = [net, *[net.twin() for _ in range(LANES - 1)]]
    cdef Pack pack
    cdef int i, count
    while done < total:
        count = min(<Py_ssize_t>LANES, total - done)
        done += count
        fill_pack(&pack, tasks, nets, count)
        for i in range(count):  # backwards, so that the caller's pair plays the last episode
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Network>nets[i]).set_weights(&genomes[genome, 0])
            if i:
                (<Network>nets[i]).share_weights(nets[i - 1])
            (<Network>nets[i]).begin(seeds[genome, episode])
            (<Task>tasks[i]).begin(seeds[genome, episode])
        play_episodes(&pack, task.n_decisions)
        for i in range(count):
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Task>tasks[i]).write_scores(&scores[genome, episode, 0])
        task.total_decisions += (count - 1) * task.n_decisions
    for twin in nets[1:]:
        net.add_counts_of(twin)
    return 0
