from fraglab.tasks.robot cimport Robot
from fraglab.tasks.task cimport Task


cdef class Solo(Task):
    cdef Robot robot

    cdef int set_robot(self, arena, body, seconds) except -1
