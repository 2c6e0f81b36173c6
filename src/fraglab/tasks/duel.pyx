"""Any two bots in one game: stock bots, evolved controllers and DRE-Bots."""

import numpy as np

from fraglab.agents.dre_bot import DreBot
from fraglab.tasks.rules import count_decisions

from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint64_t

from fraglab.agents.controller cimport MAX_ACTIONS, MAX_OBSERVATIONS, Controller
from fraglab.sim.game cimport Game
from fraglab.tasks.dre_seat cimport DreSeat
from fraglab.tasks.robot_seat cimport RobotSeat
from fraglab.tasks.seat cimport Seat


def _role(player):
    if isinstance(player, Controller):
        return "gamebot" if isinstance(player, DreBot) else "robot"
    return player


cdef class Player:
    cdef Seat seat
    cdef Controller controller
    cdef float action[MAX_ACTIONS]

    def __init__(self, game, index, player, body, rules, slices):
        if _role(player) == "gamebot":
            self.seat, self.controller = DreSeat(game, index, rules), player
        elif _role(player) == "robot":
            self.seat, self.controller = RobotSeat(game, index, body, slices), player
        else:
            self.seat, self.controller = Seat(game, index), Controller()
        if self.controller.n_observations != self.seat.n_observations:
            raise ValueError(
                f"a duel gives {self.seat.n_observations} observations, "
                f"but the controller takes {self.controller.n_observations}"
            )

    cdef void begin(self, uint64_t seed) noexcept nogil:
        self.seat.start()
        self.controller.begin(seed + self.seat.pawn.index)

    cdef void think(self) noexcept nogil:
        cdef float observation[MAX_OBSERVATIONS]
        self.seat.sense(observation)
        self.controller.decide(observation, self.action)


cdef void play(Game game, Player first, Player second) noexcept nogil:
    game.begin_decision()
    first.think()
    second.think()
    first.seat.obey(first.action)
    second.seat.obey(second.action)
    for _ in range(game.world.ticks_per_decision):
        game.tick()
        first.seat.after_tick()
        second.seat.after_tick()
    first.seat.before_respawns()
    second.seat.before_respawns()
    game.end_decision()


def duel(arena, first, second, seeds, *, body, rules, slices, seconds, shock_only=True):
    """Play a match on each seed, and return the two players' kills.

    A player is a stock bot's skill or a loaded controller. Both decide at the body's period.
    With shock_only it is the first paper's game, in which weapons never stay.
    """
    if first is second and isinstance(first, Controller):
        raise ValueError("a controller has one memory, so it cannot play against itself")
    cdef Game game = Game(
        arena, [_role(first), _role(second)], body.decision_period, shock_only=shock_only,
        friction=body.friction, grenades_clear=rules.grenades_clear,
        weapons_stay=rules.weapons_stay and not shock_only,
    )
    cdef Player a = Player(game, 0, first, body, rules, slices)
    cdef Player b = Player(game, 1, second, body, rules, slices)
    cdef long long n_decisions = count_decisions(seconds, body.decision_period)
    kills = np.zeros((len(seeds), 2), np.int64)
    for match, seed in enumerate(seeds):
        a.controller.require_idle()
        b.controller.require_idle()
        game.restart(seed)
        a.begin(seed)
        b.begin(seed)
        for _ in range(n_decisions):
            play(game, a, b)
        PyErr_CheckSignals()
        kills[match] = a.seat.pawn.kills, b.seat.pawn.kills
    return kills
