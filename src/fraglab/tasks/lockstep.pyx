"""Plays several episodes of a solo task side by side.

A decision is one long chain, from the rays through the network and the ticks to the next rays, so
a lone episode leaves most of the processor waiting. Doing each link for all the episodes in turn
lets it overlap them.
"""

from cpython.exc cimport PyErr_CheckSignals

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.sim.motion cimport LONE_RUNNERS, tick_lone_runners
from fraglab.sim.state cimport World
from fraglab.tasks.robot cimport drive

cdef enum:
    STRETCH = 8192  # decisions between looks at Ctrl-C: under a tenth of a second


cdef struct Pack:
    int count
    void* tasks[LONE_RUNNERS]  # each a Solo
    void* nets[LONE_RUNNERS]  # each an Elman
    World* worlds[LONE_RUNNERS]


cdef void play_decision(Pack* pack, long long decision) noexcept nogil:
    cdef float actions[LONE_RUNNERS][MAX_ACTIONS]
    cdef int i, count = pack.count
    for i in range(count):
        (<Elman>pack.nets[i]).update((<Solo>pack.tasks[i]).observation)
    for i in range(count):
        (<Elman>pack.nets[i]).read_out(actions[i])
    for i in range(count):
        (<Solo>pack.tasks[i]).decisions = decision
        drive(&(<Solo>pack.tasks[i]).robot, actions[i])
    for _ in range(pack.worlds[0].ticks_per_decision):
        tick_lone_runners(pack.worlds, count)
        for i in range(count):
            (<Solo>pack.tasks[i]).after_tick()
    for i in range(count):
        (<Solo>pack.tasks[i]).sense()


cdef int play_episodes(Pack* pack, long long n_decisions) except -1:
    cdef long long played = 0
    while played < n_decisions:
        with nogil:
            for _ in range(min(<long long>STRETCH, n_decisions - played)):
                played += 1
                play_decision(pack, played)
        PyErr_CheckSignals()
    return 0


cdef int play_in_step(
    Solo task, Elman net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1:
    cdef Py_ssize_t genome, episode, done = 0, each = seeds.shape[1], total = seeds.shape[0] * each
    cdef list tasks = task.with_copies(LONE_RUNNERS), nets = [net]
    nets += [Elman(net.n_observations, net.n_hidden, net.n_actions) for _ in tasks[1:]]
    cdef Pack pack
    cdef int i
    for i in range(LONE_RUNNERS):
        pack.tasks[i], pack.nets[i] = <void*>tasks[i], <void*>nets[i]
        pack.worlds[i] = (<Solo>tasks[i]).world
    while done < total:
        pack.count = min(<Py_ssize_t>LONE_RUNNERS, total - done)
        done += pack.count
        for i in range(pack.count):  # backwards, so that the caller's pair plays the last episode
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Elman>nets[i]).set_weights(&genomes[genome, 0])
            (<Elman>nets[i]).begin(seeds[genome, episode])
            (<Solo>tasks[i]).begin(seeds[genome, episode])
        play_episodes(&pack, task.n_decisions)
        for i in range(pack.count):
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Solo>tasks[i]).write_scores(&scores[genome, episode, 0])
        task.total_decisions += pack.count * task.n_decisions
        task.over = True
    return 0
