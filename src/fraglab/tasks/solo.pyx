"""The base class of the tasks in which a robot runs alone, without shots or pickups."""

from fraglab.tasks.rules import count_decisions

from fraglab.sim.game cimport Game
from fraglab.tasks.robot cimport drive, make_robot


cdef class Solo(Task):
    """The action is move and turn."""

    cdef int set_robot(self, arena, body, seconds) except -1:
        self.set_game(
            Game(
                arena, ["robot"], body.decision_period, shock_only=True, pickups=False,
                friction=body.friction,
            ),
            count_decisions(seconds, body.decision_period),
        )
        self.n_actions, self.may_play_in_step = 2, True
        return make_robot(&self.robot, self.world, 0, body)

    cdef void obey(self, const float* action) noexcept nogil:
        drive(&self.robot, action)
