"""DRE-Bot's senses: its mode, its state and its reward (Glavin and Madden, section IV)."""

from fraglab.agents.modes import MODES
from fraglab.sim.weapons import AMMO
from fraglab.tasks.rewards import REWARDS

from libc.math cimport INFINITY
from libc.string cimport memset

from fraglab.agents.dre_bot cimport (
    DANGER, EXPLORE, OBSERVED_ALLOWED, OBSERVED_DEATH, OBSERVED_MODE, OBSERVED_REWARD,
    OBSERVED_STATE, N_OBSERVED, REPLENISH
)
from fraglab.portable.vec cimport clamp, distance2, dot, minus
from fraglab.sim.firing cimport stop_firing
from fraglab.sim.gamebot cimport unlock_gaze
from fraglab.sim.level cimport Cell
from fraglab.sim.motion cimport keep_to_route
from fraglab.sim.pickups cimport sees_item, taken_already
from fraglab.sim.sensors cimport has_line_to, in_cone
from fraglab.sim.state cimport (
    AT_TARGET, FULL_HEALTH, LONG_AGO, NO_MODE, NOBODY, Pawn, World, cell_of, fire_mode,
    item_position, within
)
from fraglab.sim.stock_bot cimport nearest_in_view
from fraglab.tasks.dre_actions cimport ANY_WEAPON, BEST_WEAPON, RANGED_WEAPON, action_code, perform

cdef enum:
    SHOOTING = 0b11  # the first two actions of Danger and Replenish

cdef float VIEW = -0.3  # the cosine of 107 degrees, which it sees to each side

# The index in Table II's Levels by [ammunition][health], each fine, low or critical.
cdef int LEVELS[3][3]
LEVELS = [[-1, 1, 4], [0, 2, 7], [3, 6, 5]]


cdef object chosen(rules, str name, dict meanings):
    value = getattr(rules, name)
    if value not in meanings:
        raise ValueError(f"{name} must be one of {', '.join(meanings)}, not {value!r}")
    return meanings[value]


cdef inline int shortage(int amount, int full) noexcept nogil:
    return (5 * amount < 2 * full) + (5 * amount < full)  # under 40%, and under 20%


cdef inline int levels(const Pawn* pawn, const int* full_ammo) noexcept nogil:
    # The shield gun's charge never counts down in `ammo`, so it is never low.
    cdef int ammo = fire_mode(pawn, 0).ammo
    return LEVELS[shortage(pawn.ammo[ammo], full_ammo[ammo])][shortage(pawn.health, FULL_HEALTH)]


cdef bint sees_pawn(const World* world, const Pawn* pawn, int index) noexcept nogil:
    cdef const Pawn* other = &world.pawns[index]
    return in_cone(pawn.facing, minus(other.at, pawn.at), VIEW) and has_line_to(
        world, pawn, other.at
    )


cdef inline bint moving(const Pawn* pawn) noexcept nogil:
    return dot(pawn.velocity, pawn.velocity) > 0


cdef int nearest_pickup(const World* world, const Pawn* pawn) noexcept nogil:
    cdef const Cell* cell = cell_of(world, pawn)
    cdef int i, item, nearest = NOBODY
    cdef float gap2, least = INFINITY
    for i in range(cell.n_visible_items):
        item = cell.visible_items[i]
        gap2 = distance2(pawn.at, item_position(world, item))
        if gap2 < least and sees_item(world, pawn, item):
            if not taken_already(world, pawn, world.level.kinds[item]):
                nearest, least = item, gap2
    return nearest


cdef class DreSeat(Seat):
    """Observes as agents/dre_bot.pxd says; the action is an index into the mode's actions."""

    def __init__(self, game, int index, rules):
        super().__init__(game, index)
        self.n_observations = N_OBSERVED
        self.body.world, self.body.pawn = self.world, self.pawn
        self.body.keep_firing, self.danger_first = rules.keep_firing, rules.danger_first
        self.running_reward, self.blind_shots = rules.running_reward, rules.blind_shots
        self.flag_seconds = max(rules.flag_seconds, rules.decision_period)
        # B7: a sound is sent with the next batch and bears its time, so it holds for one more.
        self.sound_seconds = self.flag_seconds * (1 if rules.flag_seconds else 2)
        self.short_distance2 = rules.short_distance * rules.short_distance
        self.far_distance2 = rules.far_distance * rules.far_distance
        self.body.weapon_choice = chosen(
            rules, "change_weapon",
            {"any": ANY_WEAPON, "ranged": RANGED_WEAPON, "best": BEST_WEAPON},
        )
        self.full_ammo = chosen(
            rules, "low_ammo_of",
            {size: [getattr(kind, size) for kind in AMMO] for size in ("initial", "maximum")},
        )
        self.rewards = {name: value for name, value, _ in REWARDS} | dict(rules.rewards or {})
        rewarded, self.every_award = chosen(  # B8
            rules, "adrenaline_reward",
            {"never": (False, False), "until_cap": (True, False), "every_award": (True, True)},
        )
        if not rewarded:
            self.rewards.gainedAdrenaline = 0
        cdef int m, a
        for m, mode in enumerate(MODES):
            self.first_state[m], self.n_actions[m] = mode.first_state, len(mode.actions)
            for a, (name, _) in enumerate(mode.actions):
                self.codes[m][a] = action_code(name)

    cdef void start(self) noexcept nogil:
        memset(self.body.recorded, 0, self.world.level.n_items * sizeof(bint))
        self.body.opponent, self.body.has_seen_opponent = NOBODY, False
        self.body.dodged_at = LONG_AGO
        memset(&self.paid, 0, sizeof(Rewards))
        self.reward = self.total_reward = self.kills = self.suicides = 0
        self.died = self.acted = False

    cdef bint flag(self, double event) noexcept nogil:
        return within(self.world, event, self.flag_seconds)

    cdef bint hears(self, double sound) noexcept nogil:
        return within(self.world, sound, self.sound_seconds)

    cdef void look_for_opponent(self) noexcept nogil:
        """Find the nearest opponent in sight, and stop firing at or watching one that is not."""
        cdef DreBody* body = &self.body
        cdef World* world = self.world
        cdef Pawn* pawn = self.pawn
        cdef int seen = nearest_in_view(world, pawn, VIEW)
        if seen != NOBODY:
            body.has_seen_opponent, body.opponent_seen_at = True, world.pawns[seen].at
        body.opponent = seen
        if pawn.trigger != NO_MODE and pawn.quarry != NOBODY and pawn.quarry != seen:
            if seen == NOBODY or not sees_pawn(world, pawn, pawn.quarry):
                stop_firing(world, pawn)
        if pawn.gaze == AT_TARGET and pawn.target != seen:
            if seen == NOBODY or not sees_pawn(world, pawn, pawn.target):
                unlock_gaze(pawn)

    cdef int state(self) noexcept nogil:
        """Set the mode, and return the state within it. In each check, True comes first."""
        cdef const Pawn* pawn = self.pawn
        cdef bint sees = self.body.opponent != NOBODY, hit = DreSeat.flag(self, pawn.last.took_hit)
        cdef int level = levels(pawn, self.full_ammo)
        cdef float gap2
        if level >= 0 and not (self.danger_first and (sees or hit)):
            self.mode, self.body.pickup = REPLENISH, nearest_pickup(self.world, pawn)
            return (
                32 * (not sees)
                + 16 * (self.body.pickup == NOBODY)
                + 8 * (not DreSeat.hears(self, pawn.last.heard_pickup))
                + level
            )
        if sees or hit:
            self.mode, gap2 = DANGER, distance2(pawn.at, self.body.opponent_seen_at)
            return (
                16 * (not hit)
                + 8 * (not DreSeat.flag(self, pawn.last.bumped))
                + 4 * (not DreSeat.hears(self, pawn.last.heard_noise))
                + ((gap2 >= self.short_distance2) + (gap2 > self.far_distance2) if sees else 3)
            )
        self.mode = EXPLORE
        return 2 * (1 - pawn.walking if moving(pawn) else 2) + (not pawn.crouched)

    cdef void sense(self, float* observation) noexcept nogil:
        DreSeat.look_for_opponent(self)
        keep_to_route(self.world, self.pawn)
        cdef bint sees = self.body.opponent != NOBODY
        cdef int state = DreSeat.state(self)
        cdef int allowed = (1 << self.n_actions[self.mode]) - 1
        if self.mode != EXPLORE and not (sees or self.blind_shots):
            allowed &= ~SHOOTING
        if sees and self.acted and not self.died:
            self.paid.seeOpposingPlayer = self.rewards.seeOpposingPlayer
            self.reward += self.paid.seeOpposingPlayer
        self.total_reward += self.reward
        observation[<int>OBSERVED_MODE] = self.mode
        observation[<int>OBSERVED_STATE] = self.first_state[self.mode] + state
        observation[<int>OBSERVED_ALLOWED] = allowed
        observation[<int>OBSERVED_REWARD] = (
            self.total_reward if self.running_reward else self.reward
        )
        observation[<int>OBSERVED_DEATH] = self.died

    cdef void obey(self, const float* action) noexcept nogil:
        cdef int index = <int>clamp(action[0], 0, N_ACTIONS)
        self.acted = True
        if index < self.n_actions[self.mode] and self.pawn.alive:  # others do nothing
            perform(&self.body, self.codes[self.mode][index])

    cdef void before_respawns(self) noexcept nogil:
        cdef const Pawn* pawn = self.pawn
        cdef const Rewards* pay = &self.rewards
        cdef double adrenaline = pawn.last.gained_adrenaline
        if self.every_award:  # B8
            adrenaline = pawn.last.awarded_adrenaline
        self.died = not pawn.alive
        cdef bint healthy = pawn.health >= FULL_HEALTH, moves = moving(pawn)
        cdef bint colliding = DreSeat.flag(self, pawn.last.hit_wall)
        cdef bint killed = self.died and pawn.suicides == self.suicides
        cdef Rewards* paid = &self.paid  # table VII; `sense` adds the reward for seeing an opponent
        paid.isHealthy = pay.isHealthy * healthy
        paid.isNotHealthy = pay.isNotHealthy * (not healthy)
        paid.isNotColliding = pay.isNotColliding * (not colliding)
        paid.isColliding = pay.isColliding * colliding
        paid.isMoving = pay.isMoving * moves
        paid.isNotMoving = pay.isNotMoving * (not moves)
        paid.seeOpposingPlayer = 0
        paid.isCausingDamage = pay.isCausingDamage * DreSeat.flag(self, pawn.last.landed_hit)  # B6
        paid.isBeingDamaged = pay.isBeingDamaged * DreSeat.flag(self, pawn.last.took_hit)
        paid.killedOpponent = pay.killedOpponent * (pawn.kills - self.kills)
        paid.killedByOpponent = pay.killedByOpponent * killed
        paid.pickedUpItem = pay.pickedUpItem * DreSeat.flag(self, pawn.last.picked_up)
        paid.gainedAdrenaline = pay.gainedAdrenaline * DreSeat.flag(self, adrenaline)
        self.reward = 0
        cdef size_t i
        for i in range(sizeof(Rewards) // sizeof(double)):
            self.reward += (<double*>paid)[i]
        self.kills, self.suicides = pawn.kills, pawn.suicides
