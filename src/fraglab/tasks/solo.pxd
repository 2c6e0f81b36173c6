from fraglab.tasks.robot cimport Robot
from fraglab.tasks.task cimport Task


cdef class Solo(Task):
    cdef Robot robot
    cdef tuple arguments
    cdef list copies

    cdef int set_robot(self, arena, body, seconds) except -1
    cdef list with_copies(self, int count)  # that many equal tasks, this one first

    # What a subclass fills in, in place of play.
    cdef void after_tick(self) noexcept nogil
    cdef void sense(self) noexcept nogil
