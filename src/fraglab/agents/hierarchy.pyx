"""The hierarchical controller of van Hoorn et al. (their figure 3)."""

import numpy as np

from libc.stdint cimport int64_t, uint64_t

from fraglab.agents.controller cimport MAX_ACTIONS
from fraglab.agents.elman cimport Elman
from fraglab.agents.layers cimport bytes_at
from fraglab.agents.lstm cimport LSTM_CELLS, LSTM_INPUTS, LSTM_OUTPUTS, Lstm
from fraglab.agents.network cimport Network
from fraglab.portable.rng cimport AGENT_STREAM, Rng, pick, seed_rng
from fraglab.sim.sensors cimport N_RAYS

# The first three are the behaviours. As a way of switching, each always picks that behaviour.
SWITCHINGS = ("explore", "follow", "shoot", "lstm", "random", "rule")

cdef enum:
    EXPLORE
    FOLLOW
    SHOOT
    LSTM
    RANDOM
    RULE


cdef enum:  # where things are in an observation; health and being damaged follow the slices
    WAYPOINT_DISTANCE = N_RAYS + 1
    FIRST_SLICE = N_RAYS + 2


# The paper's hidden units, by part.
PAPER_HIDDEN = {"selector": LSTM_CELLS, "explore": 8, "follow": 8, "shoot": 14}


def shapes(slices, hidden=None):
    """Return each part's inputs (counting the bias), hidden units and outputs.

    `hidden` gives the hidden units of the parts that do not have the paper's.
    """
    units = PAPER_HIDDEN | (hidden or {})
    return {
        "selector": (LSTM_INPUTS + 1, units["selector"], LSTM_OUTPUTS),
        "explore": (N_RAYS + 1, units["explore"], 2),
        "follow": (N_RAYS + 3, units["follow"], 2),
        "shoot": (slices + 1, units["shoot"], 3),
    }


cdef class Hierarchy(Network):
    """Three sub-controllers, all stepped at every decision, and a selector that picks one's action.

    The genome is the selector's, then the explorer's, the path follower's and the shooter's.
    With `radians`, the path follower gets the waypoint's angle in radians, not over pi.
    """

    cdef Lstm selector
    cdef Elman explorer, follower, shooter
    cdef int slices, switching
    cdef Rng rng
    cdef int64_t counts[2][2][2][3]
    cdef readonly int active
    cdef readonly tuple part_sizes

    def __init__(self, int slices, switching="lstm", bint radians=False, hidden=None):
        if switching not in SWITCHINGS:
            raise ValueError(f"switching must be one of {SWITCHINGS}, not {switching!r}")
        self.slices, self.switching = slices, SWITCHINGS.index(switching)
        sizes = shapes(slices, hidden)
        parts = [Lstm(sizes["selector"][1])]
        for name in SWITCHINGS[:3]:
            inputs, units, outputs = sizes[name]
            angle_input = N_RAYS if radians and name == "follow" else None
            parts.append(Elman(inputs - 1, units, outputs, angle_input))
        self.selector, self.explorer, self.follower, self.shooter = parts
        self.part_sizes = tuple([part.n_weights for part in parts])
        self.n_weights = sum(self.part_sizes)
        self.n_observations, self.n_actions = FIRST_SLICE + slices + 2, 3

    @property
    def usage(self):
        """Decisions so far, by (enemy in sight, being damaged, health under 50, behaviour)."""
        return np.array(self.counts, np.int64)

    def memory(self):
        parts = (self.selector, self.explorer, self.follower, self.shooter)
        return [bytes_at(&self.rng, sizeof(Rng)), *[view for net in parts for view in net.memory()]]

    cdef void set_weights(self, const float* genome) noexcept nogil:
        self.selector.set_weights(genome)
        genome += self.selector.n_weights
        self.explorer.set_weights(genome)
        genome += self.explorer.n_weights
        self.follower.set_weights(genome)
        self.shooter.set_weights(genome + self.follower.n_weights)

    cdef void begin(self, uint64_t seed) noexcept nogil:
        seed_rng(&self.rng, seed, AGENT_STREAM)
        self.selector.begin(seed)
        self.explorer.begin(seed)
        self.follower.begin(seed)
        self.shooter.begin(seed)

    cdef void share_weights(self, Network twin) noexcept nogil:
        self.explorer.share_weights((<Hierarchy>twin).explorer)
        self.follower.share_weights((<Hierarchy>twin).follower)
        self.shooter.share_weights((<Hierarchy>twin).shooter)

    cdef int add_counts_of(self, Network twin) except -1:
        cdef size_t i
        for i in range(sizeof(self.counts) // sizeof(int64_t)):
            (<int64_t*>self.counts)[i] += (<int64_t*>(<Hierarchy>twin).counts)[i]
        return 0

    cdef inline int choose(self, const float* observation) noexcept nogil:
        cdef float health = observation[FIRST_SLICE + self.slices]
        cdef float damaged = observation[FIRST_SLICE + self.slices + 1]
        cdef float enemies = 0
        cdef int i, choice = self.switching
        for i in range(self.slices):
            enemies += observation[FIRST_SLICE + i]
        cdef float inputs[LSTM_INPUTS]
        cdef float votes[MAX_ACTIONS]
        if self.switching == LSTM:
            inputs[0], inputs[1], inputs[2] = health, enemies, damaged
            self.selector.decide(inputs, votes)
            choice = votes[1] > votes[0]
            choice = SHOOT if votes[2] > votes[choice] else choice
        elif self.switching == RANDOM:
            choice = pick(&self.rng, 3)
        elif self.switching == RULE:
            if enemies > 0:
                choice = SHOOT
            elif health < 0.5 and observation[<int>WAYPOINT_DISTANCE] > 0:
                choice = FOLLOW
            else:
                choice = EXPLORE
        # All three counts are written, because a store whose address waits for the choice would
        # hold up the loads that follow it.
        for i in range(3):
            self.counts[enemies > 0][damaged > 0][health < 0.5][i] += choice == i
        return choice

    cdef void update(self, const float* observation) noexcept nogil:
        self.active = self.choose(observation)
        self.explorer.update(observation)
        self.follower.update(observation)
        self.shooter.update(observation + <int>FIRST_SLICE)

    cdef void read_out(self, float* action) noexcept nogil:
        # The two movers have no third output, so it reads 0 and they never shoot.
        if self.active == EXPLORE:
            self.explorer.read_out(action)
        elif self.active == FOLLOW:
            self.follower.read_out(action)
        else:
            self.shooter.read_out(action)
