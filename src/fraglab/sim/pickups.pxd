from fraglab.portable.lanes cimport load, lowest_lane
from fraglab.sim.catalogue cimport ItemKind
from fraglab.sim.level cimport ITEM_REACH, Cell, points_within, spots_within
from fraglab.sim.state cimport Pawn, World, cell_of, item_present

cdef bint can_use(const Pawn* pawn, const ItemKind* kind) noexcept nogil
cdef void give(World* world, Pawn* pawn, const ItemKind* kind) noexcept nogil
cdef void give_weapon(Pawn* pawn, int weapon) noexcept nogil  # with the ammunition it comes with
cdef void touch_item(World* world, Pawn* pawn, int item) noexcept nogil  # one that is there
cdef void touch_drops(World* world, Pawn* pawn) noexcept nogil
# Whether a bot driven from outside sees an item that is there.
cdef bint sees_item(const World* world, const Pawn* pawn, int item) noexcept nogil


cdef inline void collect(World* world, Pawn* pawn) noexcept nogil:
    # Takes whatever the pawn touches and can use.
    cdef const Cell* cell = cell_of(world, pawn)
    cdef int block, bits, item
    for block in range(cell.n_items):
        bits = spots_within(&cell.items[block], pawn.at, ITEM_REACH)
        while bits:
            item = cell.items[block].node[lowest_lane(bits)] - world.level.first_item
            bits &= bits - 1
            if item_present(world, item):
                touch_item(world, pawn, item)
    if points_within(load(world.drops_x), load(world.drops_y), pawn.at, ITEM_REACH):
        touch_drops(world, pawn)
