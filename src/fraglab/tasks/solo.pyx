"""What the tasks share in which a robot runs alone, and neither shoots nor picks anything up."""

from fraglab.tasks.rules import count_decisions

from fraglab.sim.game cimport Game
from fraglab.tasks.robot cimport drive, make_robot


cdef class Solo(Task):
    """The action is move and turn."""

    def __cinit__(self, *args, **kwargs):
        self.arguments, self.copies = (args, kwargs), []

    cdef int set_robot(self, arena, body, seconds) except -1:
        self.set_game(
            Game(
                arena, ["robot"], body.decision_period, shock_only=True, pickups=False,
                friction=body.friction,
            ),
            count_decisions(seconds, body.decision_period),
        )
        self.n_actions = 2
        return make_robot(&self.robot, self.world, 0, body)

    cdef list with_copies(self, int count):
        args, kwargs = self.arguments
        while len(self.copies) < count - 1:
            self.copies.append(type(self)(*args, **kwargs))
        return [self, *self.copies[:count - 1]]

    cdef void after_tick(self) noexcept nogil:
        pass

    cdef void sense(self) noexcept nogil:
        pass

    cdef void play(self, const float* action) noexcept nogil:
        drive(&self.robot, action)
        for _ in range(self.world.ticks_per_decision):
            self.game.tick()
            self.after_tick()
        self.sense()
