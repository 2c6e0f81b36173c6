"""Keeps other threads away from an object while it plays without the GIL."""


cdef class Exclusive:
    """The base of tasks and controllers. All else that a game reads is constant, and is shared."""

    cdef int require_idle(self) except -1:
        if self.busy:
            raise RuntimeError(
                f"this {type(self).__name__} is playing already; give each thread, and each "
                "player, a task and a controller of its own"
            )
        return 0 if self.partner is None else self.partner.require_idle()

    cdef int claim(self) except -1:
        self.require_idle()
        self.busy = True
        return 0 if self.partner is None else self.partner.claim()

    cdef void release(self) noexcept:
        self.busy = False
        if self.partner is not None:
            self.partner.release()
