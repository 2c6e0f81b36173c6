"""Seeing, touching and using pickups."""

from fraglab.portable.lanes cimport lowest_lane
from fraglab.portable.vec cimport Vec, distance2, dot, minus, vec
from fraglab.sim.catalogue cimport (
    ADRENALINE, AMMUNITION, ARMOUR, ASSAULT_RIFLE, CATALOGUE, GRENADES, HEALTH, WEAPON
)
from fraglab.sim.damage cimport add_adrenaline, make_noise
from fraglab.sim.firing cimport best_weapon, switch_to, usable
from fraglab.sim.level cimport RADIUS, Cell, spots_within
from fraglab.sim.sensors cimport has_line_to, in_cone
from fraglab.sim.state cimport LONG_AGO, STOCK, Drop, cell_of, item_position, item_present

cdef enum:
    WEAPON_RADIUS = 36
    SMALL_SHIELD = 50
    ITEM_SIGHT = 5000
    ITEM_SIGHT_ALL_ROUND = 300


cdef bint sees_item(const World* world, const Pawn* pawn, int item) noexcept nogil:
    cdef Vec offset = minus(item_position(world, item), pawn.at)
    cdef float gap2 = dot(offset, offset)
    cdef bint in_view = (gap2 < ITEM_SIGHT_ALL_ROUND * ITEM_SIGHT_ALL_ROUND) | (
        (gap2 < ITEM_SIGHT * ITEM_SIGHT) & in_cone(pawn.facing, offset, 0.737277)  # 42.5 degrees
    )
    return (in_view & item_present(world, item)) and has_line_to(
        world, pawn, item_position(world, item)
    )


cdef bint can_use(const World* world, const Pawn* pawn, const ItemKind* kind) noexcept nogil:
    if kind.effect == HEALTH:
        return pawn.health < kind.cap
    if kind.effect == ARMOUR:
        return pawn.armour < kind.cap
    if kind.effect == AMMUNITION:
        return pawn.ammo[kind.gives] < kind.cap
    return not taken_already(world, pawn, kind)


cdef inline void add_ammo(Pawn* pawn, int ammo, int rounds) noexcept nogil:
    pawn.ammo[ammo] = min(pawn.ammo[ammo] + rounds, CATALOGUE.ammo[ammo].maximum)


cdef void give_weapon(Pawn* pawn, int weapon) noexcept nogil:
    cdef int first = CATALOGUE.weapons[weapon].modes[0].ammo
    cdef int second = CATALOGUE.weapons[weapon].modes[1].ammo
    pawn.owns[weapon] = True
    add_ammo(pawn, first, CATALOGUE.ammo[first].initial)
    if second != first:
        add_ammo(pawn, second, CATALOGUE.ammo[second].initial)


cdef void note_pickup(World* world, Pawn* pawn) noexcept nogil:
    pawn.last.picked_up = world.time
    make_noise(world, pawn, True)
    if pawn.role == STOCK or not usable(pawn, pawn.weapon):
        switch_to(world, pawn, best_weapon(pawn))


cdef void give(World* world, Pawn* pawn, const ItemKind* kind) noexcept nogil:
    if kind.effect == HEALTH:
        pawn.health = min(pawn.health + kind.amount, kind.cap)
    elif kind.effect == ARMOUR:
        pawn.armour = min(pawn.armour + kind.amount, kind.cap)
        if kind.amount == SMALL_SHIELD:
            pawn.weak_armour = SMALL_SHIELD
    elif kind.effect == ADRENALINE:
        add_adrenaline(world, pawn, kind.amount)
    elif kind.effect == WEAPON:
        give_weapon(pawn, kind.gives)
    else:
        add_ammo(pawn, kind.gives, kind.amount)
    note_pickup(world, pawn)


cdef inline bint touches(const World* world, const Pawn* pawn, Vec at, float radius) noexcept nogil:
    radius += RADIUS
    return distance2(pawn.at, at) < radius * radius and has_line_to(world, pawn, at)


cdef void touch_item(World* world, Pawn* pawn, int item) noexcept nogil:
    cdef const ItemKind* kind = world.level.kinds[item]
    if can_use(world, pawn, kind) and touches(world, pawn, item_position(world, item), kind.radius):
        if not stays(world, kind):
            world.item_ready_at[item] = world.time + kind.respawn
        give(world, pawn, kind)


cdef void touch_items(World* world, Pawn* pawn) noexcept nogil:
    cdef const Cell* cell = cell_of(world, pawn)
    cdef int block, bits, item
    for block in range(cell.n_items):
        bits = spots_within(&cell.items[block], pawn.at, ITEM_REACH)
        while bits:
            item = cell.items[block].node[lowest_lane(bits)] - world.level.first_item
            bits &= bits - 1
            if item_present(world, item):
                touch_item(world, pawn, item)


cdef void touch_drops(World* world, Pawn* pawn) noexcept nogil:
    cdef int i
    cdef Drop* drop
    cdef Vec at
    for i in range(world.n_pawns):
        drop, at = &world.drops[i], vec(world.drops_x[i], world.drops_y[i])
        if world.time < drop.until and touches(world, pawn, at, WEAPON_RADIUS):
            drop.until = LONG_AGO
            if drop.weapon == ASSAULT_RIFLE:
                pawn.two_rifles = pawn.owns[ASSAULT_RIFLE]  # W3
                add_ammo(pawn, GRENADES, drop.grenades)
            pawn.owns[drop.weapon] = True
            add_ammo(pawn, CATALOGUE.weapons[drop.weapon].modes[0].ammo, drop.rounds)
            note_pickup(world, pawn)
