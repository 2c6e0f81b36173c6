from libc.stdint cimport uint64_t

from fraglab.agents.elman cimport Elman
from fraglab.tasks.solo cimport Solo

cdef enum:
    FEWEST_IN_STEP = 3  # episodes; fewer are faster one by one

# Gives the scores of playing the episodes one by one, and leaves the task and the network so too.
cdef int play_in_step(
    Solo task, Elman net, const float[:, ::1] genomes, const uint64_t[:, ::1] seeds,
    float[:, :, ::1] scores
) except -1
