cdef class Exclusive:
    cdef bint busy
    cdef Exclusive partner  # one that changes whenever this one does, or None

    # These need the GIL, which is what makes a check and the change after it one step.
    cdef int require_idle(self) except -1
    cdef int claim(self) except -1
    cdef void release(self) noexcept
