"""One game: its players, its clock and the order of things within a tick."""

import math

from fraglab.sim.limits import MAX_PAWNS
from fraglab.sim.weapons import WEAPONS

from libc.math cimport M_PI
from libc.string cimport memset

from fraglab.portable.lanes cimport lowest_lane
from fraglab.portable.rng cimport WORLD_STREAM, seed_rng
from fraglab.portable.vec cimport Vec, along
from fraglab.sim.firing cimport work_weapons
from fraglab.sim.gamebot cimport react_to_deaths
from fraglab.sim.motion cimport move, set_friction, turn_step
from fraglab.sim.pickups cimport collect
from fraglab.sim.projectiles cimport fly
from fraglab.sim.motion_lanes cimport Nearby, look_around, move_together
from fraglab.sim.sensors cimport cast
from fraglab.sim.spawning cimport spawn
from fraglab.sim.state cimport (
    GAMEBOT, GROUND_SPEED, LONG_AGO, NO_MODE, ROBOT, STOCK, TARGET, Shot, airborne, fire_mode,
    item_present, set_clock
)
from fraglab.sim.stock_bot cimport has_work, play, wake

# A pawn runs at most this far in a tick, so that it does not jump over a pickup. This is half the
# width within which a typical pickup is touched.
LONGEST_STEP = 55
ROLES = {"gamebot": GAMEBOT, "robot": ROBOT, "target": TARGET}
BOT_STATES = (
    "roaming", "resting", "charging", "standing", "strafing", "retreating", "falling_back",
    "staking_out", "hunting",
)


cdef inline void run_stock_bot(World* world, Pawn* bot, Mind* mind) noexcept nogil:
    if not bot.alive:
        if world.time < bot.respawns_at:
            return
        spawn(world, bot)
        wake(world, bot, mind)
    if has_work(world, bot, mind):
        play(world, bot, mind)


cdef inline void end_tick(World* world, int shooters) noexcept nogil:
    if shooters:
        work_weapons(world, shooters)
    if world.n_projectiles:
        fly(world)
    if world.fresh_death:
        react_to_deaths(world)
    set_clock(world, world.ticks + 1)


cdef class Game:
    """A free-for-all on one arena.

    Each player is a stock bot's skill (0 to 7) or one of ROLES. With shock_only pawns spawn with
    a shock rifle alone. With range_rules they spawn anywhere and never run out of ammunition.
    Without pickups the items stay where they are. state.pxd explains the other switches.
    """

    def __init__(
        self, Arena arena not None, players, double decision_period, *, shock_only=False,
        range_rules=False, pickups=True, friction=False, grenades_clear=False, weapons_stay=False
    ):
        if not 1 <= len(players) <= MAX_PAWNS:
            raise ValueError(f"a game has 1 to {MAX_PAWNS} players, not {len(players)}")
        if not 0.01 <= decision_period <= 2:
            raise ValueError(f"the decision period must be 0.01 to 2 s, not {decision_period}")
        cdef World* world = &self.world
        self.arena, world.level = arena, &arena.level
        world.n_pawns, world.shock_only, world.range_rules = len(players), shock_only, range_rules
        world.pickups, world.grenades_clear = pickups, grenades_clear
        world.weapons_stay = weapons_stay
        top_speed = GROUND_SPEED * (2 if "robot" in players else 1)
        world.ticks_per_decision = math.ceil(decision_period * top_speed / LONGEST_STEP)
        world.tick = decision_period / world.ticks_per_decision
        world.short_tick = world.tick
        set_friction(world, friction)
        cdef Pawn* pawn
        for index, player in enumerate(players):
            if player not in ROLES and player not in range(8):
                raise ValueError(f"a stock bot's skill must be 0 to 7, not {player!r}")
            pawn = &world.pawns[<int>index]
            pawn.index, pawn.role = index, ROLES.get(player, STOCK)
            pawn.skill = 7 if player in ROLES else player  # GameBots gives its bots the top skill
            pawn.turn_step = turn_step(world, 60000 * M_PI / 32768)  # a stock bot sets its own
        self.restart(0)

    cdef void restart(self, uint64_t seed) noexcept nogil:
        cdef World* world = &self.world
        seed_rng(&world.rng, seed, WORLD_STREAM)
        world.time = world.ticks = world.n_projectiles = world.n_shots = 0
        world.last_start, world.first_blood, world.fresh_death = -1, False, False
        cdef Pawn* pawn
        cdef int i
        for i in range(world.level.n_items):
            world.item_ready_at[i] = world.level.kinds[i].absent_at_first
        for i in range(world.n_pawns):
            pawn = &world.pawns[i]
            pawn.alive, world.drops[i].until = False, LONG_AGO
            pawn.kills = pawn.deaths = pawn.suicides = pawn.spree = pawn.adrenaline = 0
            pawn.wall_hits = pawn.shots = pawn.hits = 0
            memset(pawn.damage_from, 0, sizeof(pawn.damage_from))
        for i in range(world.n_pawns):
            spawn(world, &world.pawns[i])
            wake(world, &world.pawns[i], &self.minds[i])

    cdef void begin_decision(self) noexcept nogil:
        self.world.n_shots = 0

    cdef void tick(self) noexcept nogil:
        cdef World* world = &self.world
        cdef Pawn* pawn
        cdef int i, shooters = 0
        for i in range(world.n_pawns):
            pawn = &world.pawns[i]
            if pawn.role == STOCK:
                run_stock_bot(world, pawn, &self.minds[i])
            if pawn.alive:
                move(world, pawn)
                if world.pickups:
                    collect(world, pawn)
                shooters += pawn.trigger != NO_MODE
        end_tick(world, shooters)

    cdef void end_decision(self) noexcept nogil:
        cdef int i
        for i in range(self.world.n_pawns):
            if not self.world.pawns[i].alive and self.world.pawns[i].role != STOCK:
                spawn(&self.world, &self.world.pawns[i])

    def snapshot(self):
        """Return what there is to draw: the pawns, the items, and the last decision's shots."""
        cdef World* world = &self.world
        cdef int i
        return {
            "time": world.time,
            "pawns": [
                describe(world, &world.pawns[i], &self.minds[i]) for i in range(world.n_pawns)
            ],
            "items": [item_present(world, i) for i in range(world.level.n_items)],
            "drops": [
                (world.drops_x[i], world.drops_y[i])
                for i in range(world.n_pawns)
                if world.time < world.drops[i].until
            ],
            "projectiles": [
                (world.projectiles[i].at.x, world.projectiles[i].at.y)
                for i in range(world.n_projectiles)
            ],
            "shots": [describe_shot(world, &world.shots[i]) for i in range(world.n_shots)],
        }


cdef int tick_together(Games* games) noexcept nogil:
    cdef const World* first = games.worlds[0]
    cdef World* world
    cdef Nearby near
    cdef int shooters[LANES]
    cdef int i, index, collectors, at_nodes = 0, count = games.count, in_use = (1 << count) - 1
    memset(shooters, 0, sizeof(shooters))
    for index in range(first.n_pawns):
        if first.pawns[index].role == STOCK:
            for i in range(count):
                world = games.worlds[i]
                run_stock_bot(world, &world.pawns[index], &games.minds[i][index])
        move_together(games.worlds, count, index)
        near = look_around(games.worlds, index)
        if index == 0:
            at_nodes = near.node & in_use
        collectors = near.pickup & in_use if first.pickups else 0
        while collectors:
            world = games.worlds[lowest_lane(collectors)]
            collectors &= collectors - 1
            if world.pawns[index].alive:
                collect(world, &world.pawns[index])
        for i in range(LANES):
            shooters[i] += games.worlds[i].pawns[index].trigger != NO_MODE
    for i in range(count):
        end_tick(games.worlds[i], shooters[i])
    return at_nodes


cdef dict describe(const World* world, const Pawn* pawn, const Mind* mind):
    return {
        "x": pawn.at.x,
        "y": pawn.at.y,
        "heading": math.atan2(pawn.facing.y, pawn.facing.x),
        "health": pawn.health,
        "armour": pawn.armour,
        "ammo": pawn.ammo[fire_mode(pawn, 0).ammo],
        "alive": pawn.alive,
        "crouched": pawn.crouched,
        "airborne": airborne(world, pawn),
        "weapon": WEAPONS[pawn.weapon].name,
        "kills": pawn.kills,
        "deaths": pawn.deaths,
        "state": BOT_STATES[mind.state] if pawn.role == STOCK else "",
    }


cdef dict describe_shot(const World* world, const Shot* shot):
    cdef float length = cast(world.level, shot.start, shot.direction, shot.reach)
    cdef Vec end = along(shot.start, shot.direction, length)
    return {
        "x0": shot.start.x,
        "y0": shot.start.y,
        "x1": end.x,
        "y1": end.y,
        "shooter": shot.shooter,
        "hit": shot.hit,
    }
