"""Prepares each grid cell's lists. A list may hold too much, which only costs time."""

from cpython.exc cimport PyErr_CheckSignals
from libc.math cimport INFINITY, sqrtf
from libc.stdlib cimport qsort
from libc.string cimport memcpy, memset

from fraglab.portable.lanes cimport LANES, blocks_for, splat
from fraglab.portable.vec cimport Vec, along, cross, distance, dot, left_of, minus, unit, vec
from fraglab.sim.geometry cimport clearance, nearest_wall
from fraglab.sim.level cimport (
    ITEM_REACH, N_ENTRIES, NODE_REACH, RADIUS, STRIDE, Cell, NearWalls, SightWalls, Spots, Wall,
    closest_point, wall_distance2
)
from fraglab.sim.sensors cimport in_sight

cdef enum:
    CELL_SIZE = 128
    MAX_CELLS = 16384  # a larger map gets larger cells
    MAX_OCCLUDERS = 48  # only the nearest walls are tried as hiding others
    FAR = 1000000


cdef struct Ranked:
    float distance
    int index


cdef struct Survey:  # the cell that is being prepared, and scratch space
    const Level* level
    Cell* cell
    Vec centre
    float radius  # no point of the cell is further from the centre
    Vec corners[4]
    Ranked* ranked
    void* blocks  # a list being made
    Wall* screens  # by wall: the wall, extended at both ends as far as it stays off the floor
    Wall occluders[MAX_OCCLUDERS]
    int n_occluders


cdef int by_distance(const void* first, const void* second) noexcept nogil:
    cdef const Ranked* a = <const Ranked*>first
    cdef const Ranked* b = <const Ranked*>second
    if a.distance == b.distance:
        return a.index - b.index  # a total order, so that every qsort agrees
    return -1 if a.distance < b.distance else 1


cdef Vec drawn_on(const Level* level, Vec end, Vec direction) noexcept nogil:
    """Extend a wall's line from its end, and stop just before it reaches the floor again."""
    if clearance(level, along(end, direction, 1)) > -0.1:
        return end
    cdef float t, reach = level.size.x + level.size.y
    cdef Vec a, b
    cdef int i
    for i in range(level.n_walls):
        a, b = minus(level.walls[i].a, end), minus(level.walls[i].b, end)
        if cross(direction, a) * cross(direction, b) <= 0 and cross(direction, minus(b, a)) != 0:
            t = cross(a, b) / cross(direction, minus(b, a))
            if 0.5 < t < reach:
                reach = t
    return along(end, direction, reach - 0.5)


cdef int corners_in_front(const Survey* survey, const Wall* wall) noexcept nogil:
    cdef int i, count = 0
    for i in range(4):
        count += cross(minus(wall.b, wall.a), minus(survey.corners[i], wall.a)) > 0
    return count


cdef bint hides(const Survey* survey, const Wall* occluder, Vec point) noexcept nogil:
    """Tell whether the line from every corner to the point passes through the occluder."""
    if cross(minus(occluder.b, occluder.a), minus(point, occluder.a)) > 0:
        return False
    cdef Vec corner, line
    cdef int i
    for i in range(4):
        corner = survey.corners[i]
        line = minus(point, corner)
        if cross(minus(occluder.a, corner), line) < 0 or cross(line, minus(occluder.b, corner)) < 0:
            return False
    return True


cdef bint hidden(const Survey* survey, Vec a, Vec b, int splits) noexcept nogil:
    """Tell whether a segment is hidden, if need be by different occluders for its halves."""
    cdef bint hides_a, hides_b, a_hidden = False, b_hidden = False
    cdef int i
    for i in range(survey.n_occluders):
        hides_a = hides(survey, &survey.occluders[i], a)
        hides_b = hides(survey, &survey.occluders[i], b)
        if hides_a and hides_b:  # what one occluder hides from a cell is convex
            return True
        a_hidden, b_hidden = a_hidden or hides_a, b_hidden or hides_b
    if not (splits and a_hidden and b_hidden):
        return False
    cdef Vec middle = along(a, minus(b, a), 0.5)
    return hidden(survey, a, middle, splits - 1) and hidden(survey, middle, b, splits - 1)


cdef inline void set_lane(void* lanes, int i, float value) noexcept nogil:
    (<float*>lanes)[i % LANES] = value


cdef const void* shared_copy(Survey* survey, size_t size, Pool pool, dict copies) except NULL:
    """Return a permanent copy of the survey's blocks. Equal contents share one copy."""
    contents = (<char*>survey.blocks)[:size]
    if contents not in copies:
        copies[contents] = <size_t>memcpy(pool.take(1, size), survey.blocks, size)
    return <const void*><size_t>copies[contents]


cdef int list_near_walls(Survey* survey, Pool pool, dict copies) except -1:
    """List the walls that a pawn in or beside the cell can touch."""
    cdef NearWalls* blocks = <NearWalls*>survey.blocks
    cdef NearWalls* block
    cdef const Wall* wall
    cdef Vec edge
    cdef int i, count = 0
    cdef float reach = RADIUS + STRIDE + survey.radius
    blocks[0] = NearWalls(splat(FAR), splat(0), splat(0), splat(0), splat(0))
    for i in range(survey.level.n_walls):
        wall = &survey.level.walls[i]
        if wall_distance2(wall, survey.centre) > reach * reach:
            continue
        block, edge = &blocks[count // LANES], minus(wall.b, wall.a)
        if count % LANES == 0:
            block[1] = block[0]  # the next block starts blank too
        set_lane(&block.ax, count, wall.a.x)
        set_lane(&block.ay, count, wall.a.y)
        set_lane(&block.edge_x, count, edge.x)
        set_lane(&block.edge_y, count, edge.y)
        set_lane(&block.inverse_length2, count, 1 / dot(edge, edge))
        count += 1
    cdef Cell* cell = survey.cell
    cell.n_near = max(1, blocks_for(count))
    cell.near = <const NearWalls*>shared_copy(survey, cell.n_near * sizeof(NearWalls), pool, copies)
    return 0


cdef int gather_spots(Survey* survey, int first_node, float reach) noexcept nogil:
    """Put the nodes within reach of the cell in the survey's blocks; return how many blocks."""
    cdef Spots* blocks = <Spots*>survey.blocks
    cdef Spots* block
    cdef Vec at, gap
    cdef int node, count = 0
    memset(blocks, 0, sizeof(Spots))
    blocks.x, blocks.node[LANES] = splat(FAR), -1
    for node in range(first_node, survey.level.n_nodes):
        at = survey.level.nodes[node]
        gap.x = max(survey.corners[0].x - at.x, at.x - survey.corners[3].x, <float>0)
        gap.y = max(survey.corners[0].y - at.y, at.y - survey.corners[3].y, <float>0)
        if dot(gap, gap) > reach * reach:
            continue
        block = &blocks[count // LANES]
        if count % LANES == 0:
            block[1] = block[0]
        set_lane(&block.x, count, at.x)
        set_lane(&block.y, count, at.y)
        block.node[count % LANES] = node
        count += 1
    return blocks_for(count)


cdef int list_spots(Survey* survey, Pool pool, dict copies) except -1:
    cdef Cell* cell = survey.cell
    cell.n_nodes = max(1, gather_spots(survey, 0, NODE_REACH))
    cell.nodes = <const Spots*>shared_copy(survey, cell.n_nodes * sizeof(Spots), pool, copies)
    cell.n_items = max(1, gather_spots(survey, survey.level.first_item, ITEM_REACH))
    cell.items = <const Spots*>shared_copy(survey, cell.n_items * sizeof(Spots), pool, copies)
    return 0


cdef int list_sight_walls(Survey* survey, Pool pool) except -1:
    """Copy the walls that face the cell and are not wholly behind a nearer one."""
    cdef int i, in_front, count = 0
    cdef const Wall* wall
    survey.n_occluders = 0
    for i in range(survey.level.n_walls):
        wall = &survey.level.walls[survey.ranked[i].index]
        in_front = corners_in_front(survey, wall)
        if in_front == 0 or hidden(survey, wall.a, wall.b, 3):
            continue
        if in_front == 4 and survey.n_occluders < MAX_OCCLUDERS:
            survey.occluders[survey.n_occluders] = survey.screens[survey.ranked[i].index]
            survey.n_occluders += 1
        survey.ranked[count] = survey.ranked[i]
        count += 1
    cdef SightWalls* blocks = <SightWalls*>pool.take(blocks_for(count) + 1, sizeof(SightWalls))
    cdef SightWalls* block
    survey.cell.sight = blocks
    blocks[blocks_for(count)].nearest2 = INFINITY
    for i in range(count):
        wall, block = &survey.level.walls[survey.ranked[i].index], &blocks[i // LANES]
        if i % LANES == 0:
            block.nearest2 = survey.ranked[i].distance * survey.ranked[i].distance
        set_lane(&block.ax, i, wall.a.x)
        set_lane(&block.ay, i, wall.a.y)
        set_lane(&block.bx, i, wall.b.x)
        set_lane(&block.by, i, wall.b.y)
    return 0


cdef int list_visible_items(Survey* survey, Pool pool, dict copies) except -1:
    cdef const Level* level = survey.level
    cdef short* items = <short*>survey.blocks
    cdef int item, count = 0
    cdef Vec at
    for item in range(level.n_items):
        at, items[count] = level.nodes[level.first_item + item], item
        count += not hidden(survey, at, at, 0)
    cdef Cell* cell = survey.cell
    cell.n_visible_items = count
    cell.visible_items = <const short*>shared_copy(survey, count * sizeof(short), pool, copies)
    return 0


cdef void list_entries(Survey* survey) noexcept nogil:
    """Find the nearest nodes in sight of the cell, or else the nearest node."""
    cdef const Level* level = survey.level
    cdef Cell* cell = survey.cell
    cdef Vec eye = survey.centre
    cdef const Wall* wall = nearest_wall(level, eye)
    if clearance(level, eye) < RADIUS:  # look from where a pawn could stand
        eye = along(
            closest_point(wall.a, wall.b, eye), left_of(unit(minus(wall.b, wall.a))), RADIUS
        )
    cdef int i
    for i in range(level.n_nodes):
        survey.ranked[i] = Ranked(distance(level.nodes[i], eye), i)
    qsort(survey.ranked, level.n_nodes, sizeof(Ranked), by_distance)
    cell.entries[0] = survey.ranked[0].index
    for i in range(level.n_nodes):
        if cell.n_entries < N_ENTRIES and in_sight(level, level.nodes[survey.ranked[i].index], eye):
            cell.entries[cell.n_entries] = survey.ranked[i].index
            cell.n_entries += 1
    cell.n_entries = max(cell.n_entries, 1)


cdef bint turn_to_cell(Survey* survey, int index) noexcept nogil:
    """Begin the survey of a cell, and tell whether any of it is floor."""
    cdef const Level* level = survey.level
    cdef float half = level.cell_size / 2 + 1  # a margin for rounding
    cdef int i
    survey.cell = &level.cells[index]
    cdef Vec in_cells = vec(index % level.columns + 0.5, index // level.columns + 0.5)
    survey.centre = along(level.origin, in_cells, level.cell_size)
    survey.radius = half * sqrtf(2)
    for i in range(4):
        survey.corners[i] = along(survey.centre, vec(2 * (i % 2) - 1, 2 * (i // 2) - 1), half)
    return clearance(level, survey.centre) >= -survey.radius


cdef void rank_walls(Survey* survey) noexcept nogil:
    cdef int i
    cdef float gap
    for i in range(survey.level.n_walls):
        gap = sqrtf(wall_distance2(&survey.level.walls[i], survey.centre)) - survey.radius
        survey.ranked[i] = Ranked(max(gap, <float>0), i)
    qsort(survey.ranked, survey.level.n_walls, sizeof(Ranked), by_distance)


cdef void size_grid(Level* level) noexcept nogil:
    cdef Vec corner, low = level.walls[0].a, high = level.walls[0].a
    cdef int i
    for i in range(level.n_walls):
        corner = level.walls[i].a
        low = vec(min(low.x, corner.x), min(low.y, corner.y))
        high = vec(max(high.x, corner.x), max(high.y, corner.y))
    level.cell_size = CELL_SIZE
    while (high.x - low.x) * (high.y - low.y) > MAX_CELLS * level.cell_size * level.cell_size:
        level.cell_size *= 2
    level.inverse_cell_size = 1 / level.cell_size
    level.columns = <int>((high.x - low.x) / level.cell_size) + 3  # a border of one cell
    level.rows = <int>((high.y - low.y) / level.cell_size) + 3
    level.origin = along(low, vec(1, 1), -level.cell_size)
    level.size = vec(level.columns * level.cell_size, level.rows * level.cell_size)


cdef int build_grid(Level* level, Pool pool) except -1:
    size_grid(level)
    level.cells = <Cell*>pool.take(level.columns * level.rows, sizeof(Cell))
    cdef Pool scratch = Pool()
    cdef Survey survey
    survey.level = level
    survey.ranked = <Ranked*>scratch.take(level.n_walls + level.n_nodes, sizeof(Ranked))
    survey.screens = <Wall*>scratch.take(level.n_walls, sizeof(Wall))
    survey.blocks = scratch.take(level.n_walls + level.n_nodes, sizeof(NearWalls))
    cdef dict copies = {}
    cdef Wall wall
    cdef int i
    for i in range(level.n_walls):
        wall = level.walls[i]
        survey.screens[i].a = drawn_on(level, wall.a, unit(minus(wall.a, wall.b)))
        survey.screens[i].b = drawn_on(level, wall.b, unit(minus(wall.b, wall.a)))
    cdef SightWalls* no_walls = <SightWalls*>pool.take(1, sizeof(SightWalls))
    no_walls.nearest2 = INFINITY
    for i in range(level.columns * level.rows):
        PyErr_CheckSignals()
        level.cells[i].sight = no_walls
        if turn_to_cell(&survey, i):
            list_near_walls(&survey, pool, copies)
            list_spots(&survey, pool, copies)
            rank_walls(&survey)
            list_sight_walls(&survey, pool)
            list_visible_items(&survey, pool, copies)
    for i in range(level.columns * level.rows):  # needs the other cells' sight walls
        PyErr_CheckSignals()
        if level.cells[i].n_near:
            turn_to_cell(&survey, i)
            list_entries(&survey)
    return 0
