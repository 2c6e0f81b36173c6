"""Prepares the tiles of level.pxd, which spare most pawns a search of their cell's lists.

A tile may say that something is near when it is not, which only costs time.
"""

from libc.math cimport M_SQRT1_2, sqrtf

from fraglab.portable.lanes cimport LANES, Lanes, lane
from fraglab.portable.vec cimport Vec, along, vec
from fraglab.sim.collision cimport gaps_to
from fraglab.sim.level cimport (
    ITEM_REACH, NEAR_ITEM, NEAR_NODE, NODE_REACH, TILES, Cell, spots_within
)

cdef enum:
    FLAGS = NEAR_ITEM | NEAR_NODE
    LARGEST = 255


cdef int tile(const Cell* cell, Vec centre, float radius) noexcept nogil:
    """Return the byte that holds for every point within the radius of the centre."""
    cdef int block, i, flags = 0
    cdef float nearest2 = LARGEST * LARGEST
    cdef Lanes gaps2
    for block in range(cell.n_items):
        if spots_within(&cell.items[block], centre, ITEM_REACH + radius):
            flags |= NEAR_ITEM
    for block in range(cell.n_nodes):
        if spots_within(&cell.nodes[block], centre, NODE_REACH + radius):
            flags |= NEAR_NODE
    for block in range(cell.n_near):
        gaps2 = gaps_to(&cell.near[block], centre).length2
        for i in range(LANES):
            nearest2 = min(nearest2, lane(gaps2, i))
    cdef int room = max(<int>(sqrtf(nearest2) - radius) - <int>FLAGS, 0)
    return room & ~FLAGS | flags


cdef int build_tiles(Level* level, Pool pool) except -1:
    cdef int row, column, columns = level.columns * TILES, rows = level.rows * TILES
    cdef float size = level.cell_size / TILES
    cdef float radius = size * M_SQRT1_2 + 1  # with a margin for rounding
    level.inverse_tile_size = 1 / size
    level.tiles = <unsigned char*>pool.take(rows * columns + 3, 1)  # `look_up` reads 3 more
    for row in range(rows):
        for column in range(columns):
            level.tiles[row * columns + column] = tile(
                &level.cells[row // TILES * level.columns + column // TILES],
                along(level.origin, vec(column + 0.5, row + 0.5), size),
                radius,
            )
    return 0
