"""Plays several episodes of a solo task side by side.

A decision is one long chain, from the rays through the network and the ticks to the next rays, so
a lone episode leaves most of the processor waiting. Doing each link for all the episodes in turn
lets it overlap them.
"""

from cpython.exc cimport PyErr_CheckSignals
from libc.string cimport memset

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.portable.lanes cimport LANES
from fraglab.sim.runners cimport Runners, read_pawns, tick_runners
from fraglab.tasks.robot cimport drive

cdef enum:
    STRETCH = 8192  # decisions between looks at Ctrl-C: under a tenth of a second


cdef struct Pack:
    Runners runners
    void* tasks[LANES]  # each a Solo
    void* nets[LANES]  # each an Elman


cdef void play_decision(Pack* pack, long long decision) noexcept nogil:
    cdef float actions[LANES][MAX_ACTIONS]
    cdef int i, count = pack.runners.count
    for i in range(count):
        (<Elman>pack.nets[i]).update((<Solo>pack.tasks[i]).observation)
    for i in range(count):
        (<Elman>pack.nets[i]).read_out(actions[i])
    for i in range(count):
        (<Solo>pack.tasks[i]).decisions = decision
        drive(&(<Solo>pack.tasks[i]).robot, actions[i])
    read_pawns(&pack.runners)
    for _ in range(pack.runners.worlds[0].ticks_per_decision):
        tick_runners(&pack.runners)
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
    cdef list tasks = task.with_copies(LANES), nets = [net]
    for _ in tasks[1:]:
        nets.append(Elman(net.n_observations, net.n_hidden, net.n_actions, net.angle_input))
    cdef Pack pack
    memset(&pack, 0, sizeof(pack))
    cdef int i, count
    for i in range(LANES):
        pack.tasks[i], pack.nets[i] = <void*>tasks[i], <void*>nets[i]
        pack.runners.worlds[i] = (<Solo>tasks[i]).world
    while done < total:
        pack.runners.count = count = min(<Py_ssize_t>LANES, total - done)
        done += count
        for i in range(count):  # backwards, so that the caller's pair plays the last episode
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Elman>nets[i]).set_weights(&genomes[genome, 0])
            (<Elman>nets[i]).begin(seeds[genome, episode])
            (<Solo>tasks[i]).begin(seeds[genome, episode])
        play_episodes(&pack, task.n_decisions)
        for i in range(count):
            genome, episode = (done - 1 - i) // each, (done - 1 - i) % each
            (<Solo>tasks[i]).write_scores(&scores[genome, episode, 0])
        task.total_decisions += count * task.n_decisions
        task.over = True
    return 0
