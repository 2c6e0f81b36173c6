from libc.stdint cimport uint64_t

from fraglab.agents.network cimport Network
from fraglab.tasks.task cimport Task

cdef enum:
    FEWEST_IN_STEP = 4  # episodes; fewer are faster one by one

# Gives the scores of playing the episodes one by one, and leaves the task and the network in the
# state that this would leave them in.
cdef int play_in_step(
    Task task, Network net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1
