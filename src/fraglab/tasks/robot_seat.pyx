"""The first paper's bot with all five of its sensors (van Hoorn et al., section II-B)."""

from libc.math cimport INFINITY

from fraglab.portable.lanes cimport lowest_lane
from fraglab.sim.catalogue cimport HEALTH
from fraglab.sim.level cimport Cell, Level, spots_within
from fraglab.sim.pickups cimport sees_item
from fraglab.sim.routes cimport join_route, nearest_node, next_hop, route_length
from fraglab.sim.sensors cimport N_RAYS, has_line_to, make_slices, wall_rays
from fraglab.sim.state cimport FULL_HEALTH, LONG_AGO, NOBODY, cell_of, within
from fraglab.tasks.robot cimport (
    ARRIVAL, arrived, drive_and_shoot, make_robot, rested, sense_enemies, sense_waypoint
)


cdef class RobotSeat(Seat):
    """Observes the wall rays, the way to a health item, the slices, health and being damaged."""

    def __init__(self, game, int index, body, int slices):
        super().__init__(game, index)
        make_robot(&self.robot, self.world, index, body)
        make_slices(&self.robot.slices, slices)
        self.n_observations = N_RAYS + 2 + slices + 2

    cdef void start(self) noexcept nogil:
        self.n_known, self.n_unknown, self.goal = 0, 0, NOBODY
        cdef int item
        for item in range(self.world.level.n_items):
            self.visited_at[item] = LONG_AGO
            self.sought[item] = self.world.level.kinds[item].effect == HEALTH
            self.n_unknown += self.sought[item]

    cdef void discover(self) noexcept nogil:
        cdef const Cell* cell = cell_of(self.world, self.pawn)
        cdef int i, item
        for i in range(cell.n_visible_items):
            item = cell.visible_items[i]
            if self.sought[item] and sees_item(self.world, self.pawn, item):
                self.sought[item], self.known[self.n_known] = False, item
                self.n_known += 1
                self.n_unknown -= 1

    cdef void plan(self) noexcept nogil:
        """Head for the nearest known health item that has not been visited lately."""
        cdef const Level* level = self.world.level
        cdef int i, goal = NOBODY, here = nearest_node(level, self.pawn.at)
        cdef float length, shortest = INFINITY
        for i in range(self.n_known):
            length = route_length(level, level.first_item + self.known[i], here)
            if (length < shortest) & rested(self.world, self.visited_at[self.known[i]]):
                goal, shortest = level.first_item + self.known[i], length
        if goal != NOBODY:
            # Another behaviour, or a respawn, may have taken the bot off its route.
            if goal != self.goal or not has_line_to(
                self.world, self.pawn, level.nodes[self.waypoint]
            ):
                self.waypoint = join_route(level, self.pawn.at, goal)
        self.goal = goal
        RobotSeat.pass_waypoints(self)

    cdef void pass_waypoints(self) noexcept nogil:
        cdef const Level* level = self.world.level
        if self.goal != NOBODY:
            while arrived(self.pawn, level.nodes[self.waypoint]) and self.waypoint != self.goal:
                self.waypoint = next_hop(level, self.waypoint, self.goal)

    cdef void sense(self, float* observation) noexcept nogil:
        cdef float* way = observation + <int>N_RAYS
        cdef float* slices = way + 2
        wall_rays(self.world, self.pawn, observation)
        if self.n_unknown:
            RobotSeat.discover(self)
        RobotSeat.plan(self)
        if self.goal == NOBODY:
            way[0] = way[1] = 0
        else:
            sense_waypoint(self.pawn, self.world.level.nodes[self.waypoint], way)
        self.sees_enemy = sense_enemies(&self.robot, slices)
        slices[self.robot.slices.count] = self.pawn.health / <float>FULL_HEALTH
        slices[self.robot.slices.count + 1] = within(self.world, self.pawn.last.hurt, 0.5)

    cdef void obey(self, const float* action) noexcept nogil:
        drive_and_shoot(&self.robot, action)

    cdef void after_tick(self) noexcept nogil:
        cdef const Level* level = self.world.level
        cdef const Cell* cell = cell_of(self.world, self.pawn)
        cdef int block, bits, item
        for block in range(cell.n_items):
            bits = spots_within(&cell.items[block], self.pawn.at, ARRIVAL)
            while bits:
                item = cell.items[block].node[lowest_lane(bits)] - level.first_item
                bits &= bits - 1
                self.visited_at[item] = self.world.time
        RobotSeat.pass_waypoints(self)

    cdef void before_respawns(self) noexcept nogil:
        if not self.pawn.alive:
            self.goal = NOBODY
