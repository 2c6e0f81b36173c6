# A map, prepared for play. Every query starts from the grid cell of a point on the floor,
# which lists what can matter from there, so a large map costs little more than a small one.

from fraglab.portable.lanes cimport Lanes, at_most, lane_bits, splat
from fraglab.portable.vec cimport Vec, along, clamp, distance2, dot, minus
from fraglab.sim.catalogue cimport ItemKind

cdef enum:
    RADIUS = 25  # of a pawn
    STRIDE = 64  # a cell's near walls cover a pawn that is up to this far outside it
    NODE_REACH = 100  # a node within this distance is visited
    ITEM_REACH = 67  # the largest pickup is touched within this distance
    N_ENTRIES = 6
    TILES = 4  # along each side of a cell


# A tile is one byte, which tells what may be near a pawn that stands anywhere on it. Its two
# lowest bits are these flags. As a number, it is at most the distance to the cell's near walls.
cdef enum:
    NEAR_ITEM = 1  # within ITEM_REACH
    NEAR_NODE = 2  # within NODE_REACH


cdef struct Wall:
    Vec a, b  # the floor lies to the left of a -> b


cdef struct SightWalls:  # eight walls; unused lanes have no length
    Lanes ax, ay, bx, by
    float nearest2  # squared; no wall here or in a later block is nearer to the cell


cdef struct NearWalls:  # eight walls; unused lanes are far away
    Lanes ax, ay, edge_x, edge_y, inverse_length2


cdef struct Spots:  # eight nodes; unused lanes are far away
    Lanes x, y
    short node[9]  # by lane, then -1


# Cells share equal lists, which keeps them in the processor's cache. A floor cell has at least
# one block of near walls, nodes and items, and nearly always just one, so loops are predictable.
cdef struct Cell:
    const NearWalls* near
    const Spots* nodes  # those within NODE_REACH
    const Spots* items  # those within ITEM_REACH
    const SightWalls* sight  # all that may be visible, nearest first; ends at an infinite nearest2
    const short* visible_items  # all that may be visible
    short n_near, n_nodes, n_items  # blocks
    short n_visible_items, n_entries
    short entries[N_ENTRIES]  # the nearest nodes in sight, where routes are joined


cdef struct Level:
    int n_walls, n_starts, n_items, n_nodes, n_unreachable
    int first_item  # nodes are the starts, the path nodes, then the items
    Wall* walls
    Vec* nodes
    const ItemKind** kinds  # by item
    float* route_length  # [goal * n_nodes + node]; infinite if there is no route
    short* next_hop  # the same index
    Vec origin, size
    int columns, rows
    float cell_size, inverse_cell_size
    Cell* cells
    unsigned char* tiles  # row by row, like the cells
    float inverse_tile_size


cdef inline int cell_index(const Level* level, Vec point) noexcept nogil:
    # The point must be on the floor, or within a cell's width of it.
    cdef int column = <int>((point.x - level.origin.x) * level.inverse_cell_size)
    cdef int row = <int>((point.y - level.origin.y) * level.inverse_cell_size)
    return row * level.columns + column


cdef inline const Cell* cell_at(const Level* level, Vec point) noexcept nogil:
    return &level.cells[cell_index(level, point)]


cdef inline int points_within(Lanes x, Lanes y, Vec point, float reach) noexcept nogil:
    # Return a bit for each lane whose point is within reach.
    x, y = x - splat(point.x), y - splat(point.y)
    return lane_bits(at_most(x * x + y * y, splat(reach * reach)))


cdef inline int spots_within(const Spots* spots, Vec point, float reach) noexcept nogil:
    return points_within(spots.x, spots.y, point, reach)


cdef inline Vec closest_point(Vec a, Vec b, Vec point) noexcept nogil:
    cdef Vec edge = minus(b, a)
    return along(a, edge, clamp(dot(minus(point, a), edge) / dot(edge, edge), 0, 1))


cdef inline float wall_distance2(const Wall* wall, Vec point) noexcept nogil:
    return distance2(point, closest_point(wall.a, wall.b, point))
