"""The second paper's game (Glavin and Madden, section V)."""

import math

import numpy as np

from fraglab.tasks.rewards import REWARDS

from libc.string cimport memcpy

from fraglab.agents.dre_bot cimport N_MODES, OBSERVED_REWARD
from fraglab.sim.game cimport Game
from fraglab.tasks.dre_seat cimport DreSeat
from fraglab.tasks.task cimport Task


cdef struct Totals:
    double kills, reward, seconds


cdef class Dre(Task):
    """DRE-Bot against stock bots, until it has died so often or max_seconds of game time pass."""

    cdef DreSeat seat
    cdef int deaths
    cdef long long in_mode[N_MODES]
    cdef Totals* at_death

    def __init__(self, arena, rules, *, int deaths, max_seconds, opponents):
        if deaths < 1:
            raise ValueError(f"a game lasts at least one death, not {deaths}")
        self.set_game(
            Game(
                arena, ["gamebot", *opponents], rules.decision_period, friction=rules.friction,
                grenades_clear=rules.grenades_clear, weapons_stay=rules.weapons_stay,
            ),
            math.ceil(max_seconds / rules.decision_period),
        )
        self.seat, self.deaths = DreSeat(self.game, 0, rules), deaths
        self.n_observations, self.n_actions = self.seat.n_observations, 1
        self.name_scores(("total_reward",), (
            "kills", "deaths", "suicides", "seconds", "capped", "danger_share", "replenish_share",
            "explore_share",
        ))
        self.reward_names = tuple(reward.name for reward in REWARDS)
        self.at_death = <Totals*>self.pool.take(deaths, sizeof(Totals))
        self.begin(0)

    @property
    def lives(self):
        """The kills, the reward and the game seconds of each life that has ended."""
        cdef int n = min(self.pawn.deaths, self.deaths)
        totals = np.zeros((n + 1, 3))
        if n:
            totals[1:] = <double[:n, :3]><double*>self.at_death
        return np.diff(totals, axis=0).astype(np.float32)

    cdef void start(self) noexcept nogil:
        self.in_mode[0] = self.in_mode[1] = self.in_mode[2] = 0
        self.seat.start()
        self.seat.sense(self.observation)

    cdef void obey(self, const float* action) noexcept nogil:
        self.in_mode[self.seat.mode] += 1
        self.seat.obey(action)

    cdef void end_decision(self) noexcept nogil:
        self.seat.before_respawns()
        self.game.end_decision()
        self.seat.sense(self.observation)
        if self.seat.died:
            self.at_death[min(self.pawn.deaths, self.deaths) - 1] = Totals(
                self.pawn.kills, self.seat.total_reward, self.world.time
            )
            self.over |= self.pawn.deaths >= self.deaths

    cdef double take_reward(self, double* parts) noexcept nogil:
        """Return the observed reward. Its parts are what each check of table VII paid."""
        memcpy(parts, &self.seat.paid, sizeof(self.seat.paid))
        return self.observation[<int>OBSERVED_REWARD]

    cdef void write_scores(self, float* out) noexcept nogil:
        out[0] = self.seat.total_reward
        out[1] = self.pawn.kills
        out[2] = self.pawn.deaths
        out[3] = self.pawn.suicides
        out[4] = self.world.time
        out[5] = self.over and self.pawn.deaths < self.deaths
        cdef int mode
        for mode in range(N_MODES):
            out[6 + mode] = self.in_mode[mode] / <double>max(self.decisions, 1)
