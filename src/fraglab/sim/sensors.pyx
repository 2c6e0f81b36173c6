"""Line of sight, wall rays and enemy slices.

A ray from the origin along d meets the wall a -> b if cross(a, d) and cross(d, b) have one sign,
at 1 / t = (cross(a, d) + cross(d, b)) / cross(a, b). Two walls compute the same product at a
shared corner, so no ray slips between them; and a negative t serves the opposite ray for free.
"""

from libc.math cimport M_PI, fabsf
from libc.string cimport memcpy

from fraglab.portable.lanes cimport (
    LANES, Lanes, at_most, below, count_lanes, lane, lane_bits, lanes_max, lanes_min,
    largest_of_each, load, splat, where
)
from fraglab.portable.vec cimport bearing, minus, norm
from fraglab.sim.level cimport SightWalls

cdef enum:
    RAY_REACH = 1000
    SLICE_REACH = 3000
    N_LINES = 6  # each carries two opposite rays

RAY_RANGE = RAY_REACH
SLICE_RANGE = SLICE_REACH
RAY_ANGLES = tuple([2 * M_PI * ray / N_RAYS for ray in range(N_RAYS)])


cdef struct Seen:  # eight walls, relative to the eye
    Lanes ax, ay, bx, by
    Lanes area  # cross(a, b): positive if the wall faces the eye


cdef inline Seen seen_from(const SightWalls* walls, Vec eye) noexcept nogil:
    cdef Seen seen
    seen.ax, seen.ay = walls.ax - splat(eye.x), walls.ay - splat(eye.y)
    seen.bx, seen.by = walls.bx - splat(eye.x), walls.by - splat(eye.y)
    seen.area = seen.ax * seen.by - seen.ay * seen.bx
    return seen


cdef inline Lanes inverse_area(const Seen* seen) noexcept nogil:
    # Zero for a wall seen from behind or edge on, which is then never hit.
    return where(below(splat(0.01), seen.area), splat(1) / seen.area)


cdef inline Lanes crossing(const Seen* seen, Lanes dx, Lanes dy) noexcept nogil:
    # Return area / t where the line meets the wall, and zero elsewhere.
    cdef Lanes from_a = seen.ax * dy - seen.ay * dx
    cdef Lanes to_b = dx * seen.by - dy * seen.bx
    return where(at_most(splat(0), from_a * to_b), from_a + to_b)


cdef bint in_sight_from(const Cell* cell, Vec start, Vec end) noexcept nogil:
    cdef Vec line = minus(end, start)
    cdef float length2 = dot(line, line)
    cdef const SightWalls* walls = cell.sight
    cdef Seen seen
    while walls.nearest2 < length2:
        seen = seen_from(walls, start)
        if lane_bits(
            below(splat(0.01), seen.area)
            & below(seen.area, crossing(&seen, splat(line.x), splat(line.y)))
        ):
            return False
        walls += 1
    return True


cdef float cast(const Level* level, Vec start, Vec direction, float reach) noexcept nogil:
    cdef const SightWalls* walls = cell_at(level, start).sight
    cdef Lanes nearness = splat(0)
    cdef Seen seen
    while walls.nearest2 < reach * reach:
        seen = seen_from(walls, start)
        nearness = lanes_max(
            nearness, crossing(&seen, splat(direction.x), splat(direction.y)) * inverse_area(&seen)
        )
        walls += 1
    cdef float nearest = lane(largest_of_each(nearness, nearness, nearness, nearness), 0)
    return <float>1 / nearest if nearest * reach > <float>1 else reach


cdef inline void side_of_lines(Lanes x, Lanes y, Vec facing, Lanes* sides) noexcept nogil:
    """Compute cross((x, y), d) for each line's direction d, from two lines at right angles."""
    cdef Lanes ahead = x * splat(facing.y) - y * splat(facing.x)
    cdef Lanes left = x * splat(facing.x) + y * splat(facing.y)
    cdef Lanes cos30 = splat(0.8660254), sin30 = splat(0.5)
    sides[0], sides[3] = ahead, left
    sides[1], sides[5] = sin30 * left + cos30 * ahead, sin30 * left - cos30 * ahead
    sides[2], sides[4] = cos30 * left + sin30 * ahead, cos30 * left - sin30 * ahead


cdef inline void meet_walls(
    const SightWalls* walls, Vec eye, Vec facing, Lanes* ahead, Lanes* behind
) noexcept nogil:
    """Keep, for each line, the largest and the smallest 1 / t at which it meets a wall."""
    cdef Seen seen = seen_from(walls, eye)
    cdef Lanes hit, scale = inverse_area(&seen)
    cdef Lanes a[N_LINES]
    cdef Lanes b[N_LINES]
    side_of_lines(seen.ax, seen.ay, facing, a)
    side_of_lines(seen.bx, seen.by, facing, b)
    cdef int i
    for i in range(N_LINES):
        hit = where(at_most(a[i] * b[i], splat(0)), (a[i] - b[i]) * scale)
        ahead[i], behind[i] = lanes_max(hit, ahead[i]), lanes_min(hit, behind[i])


cdef void wall_rays(const World* world, const Pawn* pawn, float* out) noexcept nogil:
    cdef const SightWalls* walls = cell_of(world, pawn).sight
    cdef Lanes near[N_RAYS]  # 1 / t, by ray and lane
    cdef int i
    for i in range(N_LINES):  # begin beyond reach; zeros would compile to a slow memset
        near[i], near[i + N_LINES] = splat(0.5 / RAY_REACH), splat(-0.5 / RAY_REACH)
    while walls.nearest2 < RAY_REACH * RAY_REACH:
        meet_walls(walls, pawn.at, pawn.facing, near, near + <int>N_LINES)
        walls += 1
    for i in range(N_LINES, N_RAYS):
        near[i] = -near[i]
    cdef Lanes four
    for i in range(0, N_RAYS, 4):
        four = largest_of_each(near[i], near[i + 1], near[i + 2], near[i + 3])
        four = splat(1) / lanes_max(four * splat(RAY_REACH), splat(1))
        memcpy(out + i, &four, 4 * sizeof(float))


cdef int make_slices(Slices* slices, int count) except -1:
    """On each side the first slice is pi/128 wide and the last pi/2; the others grow evenly."""
    if count % 2 or not 6 <= count <= MAX_SLICES:
        raise ValueError(f"slices must be an even number from 6 to {MAX_SLICES}, not {count}")
    slices.count = count
    cdef double low = 1, high = 64, growth, width, edge
    cdef int i
    for _ in range(60):  # bisect for the growth at which the front slices fill a quarter turn
        growth, width, edge = (low + high) / 2, M_PI / 128, 0
        for i in range(count // 2 - 1):
            edge += width
            width *= growth
            slices.edges[i] = edge
        if edge < M_PI / 2:
            low = growth
        else:
            high = growth
    for i in range(count // 2 - 1, MAX_SLICES // 2):
        slices.edges[i] = M_PI
    return 0


cdef void mark_slice(const Slices* slices, Vec facing, Vec offset, float* out) noexcept nogil:
    cdef float angle = bearing(facing, offset)
    cdef Lanes aside = splat(fabsf(angle))
    cdef int i, half = slices.count // 2, from_front = 0
    for i in range(MAX_SLICES // 2 // LANES):
        from_front += count_lanes(lane_bits(at_most(load(slices.edges + i * LANES), aside)))
    from_front = min(from_front, half - 1)  # straight behind belongs to the last slice
    i = half + from_front if angle >= 0 else half - 1 - from_front
    out[i] = max(out[i], <float>1 - norm(offset) / SLICE_REACH)


def slice_edges(int count):
    """Return the count + 1 angles that bound the enemy slices, from -pi to pi."""
    cdef Slices slices
    make_slices(&slices, count)
    left = [slices.edges[i] for i in range(count // 2)]
    return tuple([-edge for edge in reversed(left)] + [0.0] + left)
