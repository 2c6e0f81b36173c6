"""Scores a whole population without coming back to Python."""

import numpy as np

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t

from fraglab.agents.controller cimport MAX_ACTIONS, Controller
from fraglab.agents.network cimport Network
from fraglab.tasks.lockstep cimport FEWEST_IN_STEP, play_in_step
from fraglab.tasks.task cimport Task

cdef enum:
    STRETCH = 65536  # decisions between checks for Ctrl-C: under a tenth of a second


cdef bint play_stretch(Task task, Controller controller) noexcept nogil:
    """Tell whether the episode ended."""
    cdef float action[MAX_ACTIONS]
    for _ in range(STRETCH):
        controller.decide(task.observation, action)
        if task.advance(action):
            controller.finish(task.observation)
            return True
    return False


cdef int play_one_by_one(
    Task task, Controller controller, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1:
    cdef Py_ssize_t i, episode
    cdef bint over
    for i in range(seeds.shape[0]):
        controller.set_weights(&genomes[i, 0])
        for episode in range(seeds.shape[1]):
            task.begin(seeds[i, episode])
            controller.begin(seeds[i, episode])
            over = False
            while not over:
                with nogil:
                    over = play_stretch(task, controller)
                PyErr_CheckSignals()
            task.write_scores(&scores[i, episode, 0])
    return 0


def evaluate(Task task not None, Controller controller not None, genomes, seeds):
    """Play genome i on each of seeds[i]; return the scores by genome, episode and score name.

    Other threads run meanwhile. They may share the arena, but not the task or the controller.
    """
    cdef const float[:, ::1] weights = np.ascontiguousarray(genomes, np.float32)
    cdef const uint64_t[:, ::1] episodes = np.ascontiguousarray(seeds, np.uint64)
    if (controller.n_observations, controller.n_actions) != (task.n_observations, task.n_actions):
        raise ValueError(
            f"the task has {task.n_observations} observations and {task.n_actions} actions, "
            f"the controller {controller.n_observations} and {controller.n_actions}"
        )
    if weights.shape[1] != controller.n_weights or weights.shape[0] != episodes.shape[0]:
        raise ValueError(
            f"{episodes.shape[0]} rows of seeds need genomes of shape "
            f"({episodes.shape[0]}, {controller.n_weights}), not {np.shape(genomes)}"
        )
    scores = np.empty((episodes.shape[0], episodes.shape[1], len(task.score_names)), np.float32)
    cdef float[:, :, ::1] out = scores
    cdef bint in_step = task.may_play_in_step and isinstance(controller, Network)
    task.claim()
    try:
        controller.claim()
        try:
            if in_step and episodes.size >= FEWEST_IN_STEP:
                play_in_step(task, controller, weights, episodes, out)
            else:
                play_one_by_one(task, controller, weights, episodes, out)
        finally:
            controller.release()
    finally:
        task.release()
    return scores
