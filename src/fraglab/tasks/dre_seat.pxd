from fraglab.agents.dre_bot cimport N_MODES
from fraglab.agents.sarsa cimport N_ACTIONS
from fraglab.sim.catalogue cimport N_AMMO
from fraglab.tasks.dre_actions cimport DreBody
from fraglab.tasks.seat cimport Seat


cdef struct Rewards:  # named as in rewards.py
    double isHealthy, isNotHealthy, isNotColliding, isColliding, isMoving, isNotMoving
    double seeOpposingPlayer, isCausingDamage, isBeingDamaged, killedOpponent, killedByOpponent
    double pickedUpItem, gainedAdrenaline


cdef class DreSeat(Seat):
    cdef DreBody body
    cdef Rewards rewards
    cdef Rewards paid  # what each check paid for the last decision
    cdef int codes[N_MODES][N_ACTIONS]
    cdef int n_actions[N_MODES]
    cdef int first_state[N_MODES]
    cdef bint danger_first, running_reward, blind_shots
    cdef bint every_award  # an award of adrenaline is rewarded even if it adds nothing
    cdef double flag_seconds, sound_seconds
    cdef float short_distance2, far_distance2  # squared
    cdef int full_ammo[N_AMMO]  # what low and critical are shares of
    cdef int mode
    cdef double reward  # for the last decision
    cdef double total_reward  # for the game so far
    cdef bint died, acted
    cdef int kills, suicides  # already rewarded

    cdef bint flag(self, double event) noexcept nogil
    cdef bint hears(self, double sound) noexcept nogil
    cdef void look_for_opponent(self) noexcept nogil
    cdef int state(self) noexcept nogil
