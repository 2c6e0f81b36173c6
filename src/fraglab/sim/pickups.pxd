from fraglab.portable.lanes cimport load
from fraglab.sim.catalogue cimport WEAPON, ItemKind
from fraglab.sim.level cimport ITEM_REACH, Cell, points_within, spots_within
from fraglab.sim.state cimport Pawn, World, cell_of

cdef bint can_use(const World* world, const Pawn* pawn, const ItemKind* kind) noexcept nogil
cdef void give(World* world, Pawn* pawn, const ItemKind* kind) noexcept nogil
cdef void give_weapon(Pawn* pawn, int weapon) noexcept nogil  # with the ammunition it comes with
cdef void touch_items(World* world, Pawn* pawn) noexcept nogil
cdef void touch_drops(World* world, Pawn* pawn) noexcept nogil
# Whether a bot driven from outside sees an item that is there.
cdef bint sees_item(const World* world, const Pawn* pawn, int item) noexcept nogil


cdef inline bint stays(const World* world, const ItemKind* kind) noexcept nogil:
    return world.weapons_stay and kind.effect == WEAPON


cdef inline bint taken_already(
    const World* world, const Pawn* pawn, const ItemKind* kind
) noexcept nogil:
    # A weapon that stays gives its owner nothing, not even ammunition for an empty one.
    return stays(world, kind) and pawn.owns[kind.gives]


cdef inline void collect(World* world, Pawn* pawn) noexcept nogil:
    # Takes whatever the pawn touches and can use.
    cdef const Cell* cell = cell_of(world, pawn)
    if spots_within(cell.items, pawn.at, ITEM_REACH) or cell.n_items > 1:
        touch_items(world, pawn)
    if points_within(load(world.drops_x), load(world.drops_y), pawn.at, ITEM_REACH):
        touch_drops(world, pawn)
