from libc.stdint cimport uint64_t

from fraglab.agents.network cimport Network
from fraglab.tasks.task cimport Task

cdef enum:
    FEWEST_IN_STEP = 4  # episodes; fewer are faster one by one

# Does what Task.advance does for each of up to LANES tasks that were made with the same arguments.
# Each has MAX_ACTIONS of the actions.
cdef void advance_together(void** tasks, int count, const float* actions) noexcept nogil

# Gives the scores of playing the episodes one by one, and leaves the task and the network in the
# state that this would leave them in.
cdef int play_in_step(
    Task task, Network net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1
