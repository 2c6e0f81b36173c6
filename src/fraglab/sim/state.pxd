# The whole state of a game, as flat structs. Times are game seconds. They are doubles, because
# a long game outlasts float32's resolution.

from fraglab.portable.rng cimport Rng
from fraglab.portable.vec cimport Vec
from fraglab.sim.catalogue cimport CATALOGUE, N_AMMO, N_WEAPONS, FireMode
from fraglab.sim.level cimport Cell, Level, cell_index

cdef enum:
    PAWN_SLOTS = 8  # limits.MAX_PAWNS
    ITEM_SLOTS = 1000  # limits.MAX_NODES
    PROJECTILE_SLOTS = 256
    SHOT_SLOTS = 64
    NOBODY = -1
    NO_MODE = -1
    LONG_AGO = -1000
    GROUND_SPEED = 440
    GRAVITY = 950
    JUMP_SPEED = 340
    HALF_HEIGHT = 44
    CROUCHED_HALF_HEIGHT = 29
    FULL_HEALTH = 100


cdef enum Role:
    STOCK  # the game's own bot
    GAMEBOT  # driven from outside, by a controller; the game aims its shots
    ROBOT  # driven from outside; shoots along its facing
    TARGET  # does nothing


cdef enum Gait:
    HALT
    AHEAD  # along the facing
    ALONG_LOOK  # along `look`, whether or not the facing has turned that far
    TO_POINT
    ON_ROUTE  # through the waypoints, then to the point


cdef enum Gaze:
    FIXED  # along look
    AT_TARGET
    AT_TRAVEL


cdef struct Events:  # when each last happened to a pawn
    double moved, fired
    double hurt  # it lost health
    double took_hit, landed_hit  # as GameBots reports them, with or without a wound (B6)
    double gained_adrenaline, awarded_adrenaline  # the second counts at the cap too (B8)
    double hit_wall, bumped, picked_up
    double heard_noise, heard_pickup, made_noise, made_pickup_noise, acquired


cdef struct Pawn:
    # Vector code reads the fields down to `walking` in groups of 16 bytes, so their order matters.
    # Other fields that every tick needs come early too, where they share cache lines.
    Vec at
    int cell  # the index of the grid cell under it; put_pawn keeps it in step
    bint alive
    Vec velocity, facing
    Vec turn_step  # cosine and sine of the largest turn in a tick
    # Orders, which hold until they are replaced or the pawn dies
    Vec look
    Gait gait
    Gaze gaze
    int target  # a pawn, or NOBODY
    float speed
    Vec goal
    bint crouched, walking
    int waypoint, goal_node
    int quarry  # whom a GameBots bot was last told to shoot, wherever it looks now, or NOBODY
    int trigger  # the fire mode held down, or NO_MODE
    # What it is
    Role role
    int index, skill
    # What it has and what has happened to it
    int weapon
    int aimed_at_by, shelled_by  # who fired its way, and who did so with a projectile, or NOBODY
    double ready_at  # the weapon can fire, or began to charge
    double lands_at
    Events last
    double protected_until, respawns_at
    int health, armour, weak_armour, adrenaline
    bint owns[N_WEAPONS]
    bint two_rifles  # it has taken a second assault rifle (W3)
    int ammo[N_AMMO]
    double accepts_at[2]  # by fire mode: a GameBots bot's order is refused before this (W6)
    double lowers_at, lowered_at  # a change of weapon can begin; the old weapon is away (W6)
    double shield_full_at  # if it stays lowered from now on
    float spread
    int alerted_by, hurt_by  # whom it heard, and who hit it, or NOBODY; a stock bot clears them
    float shell_flight  # the seconds that the projectile of `shelled_by` needs to arrive
    int damage_from[PAWN_SLOTS]  # in this life
    int kills, deaths, suicides, spree, wall_hits, shots, hits


cdef struct Projectile:
    const FireMode* mode
    Vec at, direction
    float speed
    float to_wall, to_ground  # distances left
    float slope, height  # relative to a pawn's centre
    int owner, weapon, bounces
    double fired_at
    float rise  # a grenade's upward speed
    double bursts_at  # a grenade's fuse runs out


cdef struct Drop:  # a dead pawn's weapon
    int weapon, rounds, grenades
    double until


cdef struct Shot:  # kept only to be drawn
    Vec start, direction
    float reach  # unless a wall is nearer
    int shooter
    bint hit


cdef struct World:
    const Level* level
    Rng rng
    double time, tick  # the start and the length of the present tick
    float short_tick  # the length again, in float32
    long long ticks
    int ticks_per_decision, n_pawns, n_projectiles, n_shots, last_start
    bint shock_only  # pawns spawn with a shock rifle in place of the usual loadout
    bint range_rules  # a shooting range: pawns spawn anywhere and ammunition never runs out
    bint pickups, first_blood
    bint fresh_death  # someone has died, and the GameBots bots have yet to react
    bint friction  # without it, a velocity changes by the acceleration alone
    float grip  # with friction: the share of a velocity that one tick turns the wanted way
    float coasting  # with friction: the share of a velocity that is left after one idle tick
    bint grenades_clear  # a grenade thrown from far away passes over its target
    bint weapons_stay  # a placed weapon never disappears, and is of no use to a pawn that owns it
    float drops_x[PAWN_SLOTS]  # the places of `drops`, kept apart to be loaded as lanes
    float drops_y[PAWN_SLOTS]
    Pawn pawns[PAWN_SLOTS]
    Drop drops[PAWN_SLOTS]
    Projectile projectiles[PROJECTILE_SLOTS]
    Shot shots[SHOT_SLOTS]
    double item_ready_at[ITEM_SLOTS]


cdef inline void set_clock(World* world, long long ticks) noexcept nogil:
    world.ticks, world.time = ticks, ticks * world.tick


cdef inline void put_pawn(const World* world, Pawn* pawn, Vec at) noexcept nogil:
    pawn.at, pawn.cell = at, cell_index(world.level, at)


cdef inline const Cell* cell_of(const World* world, const Pawn* pawn) noexcept nogil:
    return &world.level.cells[pawn.cell]


cdef inline bint airborne(const World* world, const Pawn* pawn) noexcept nogil:
    return world.time + world.tick / 2 < pawn.lands_at  # to the nearest tick


cdef inline bint within(const World* world, double event, double seconds) noexcept nogil:
    # The margin absorbs the rounding of a tick whose length is not exact in binary.
    return world.time - event <= seconds + 1e-6


cdef inline float half_height(const Pawn* pawn) noexcept nogil:
    return CROUCHED_HALF_HEIGHT if pawn.crouched else HALF_HEIGHT


cdef inline const FireMode* fire_mode(const Pawn* pawn, int mode) noexcept nogil:
    return &CATALOGUE.weapons[pawn.weapon].modes[mode]


cdef inline int aim_target(const Pawn* pawn) noexcept nogil:
    return pawn.quarry if pawn.role == GAMEBOT else pawn.target  # B3


cdef inline bint item_present(const World* world, int item) noexcept nogil:
    return world.time >= world.item_ready_at[item]


cdef inline Vec item_position(const World* world, int item) noexcept nogil:
    return world.level.nodes[world.level.first_item + item]
