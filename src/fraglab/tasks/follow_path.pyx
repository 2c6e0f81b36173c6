"""The path-following task (van Hoorn et al., section III-B)."""

from libc.math cimport INFINITY

from fraglab.portable.vec cimport Vec, distance
from fraglab.sim.routes cimport next_hop, route_length
from fraglab.sim.sensors cimport N_RAYS, wall_rays
from fraglab.sim.state cimport LONG_AGO
from fraglab.tasks.robot cimport arrived, rested, sense_waypoint
from fraglab.tasks.solo cimport Solo


cdef class FollowPath(Solo):
    """Run from item to item. Observes the wall rays and the waypoint's angle and distance.

    On a map with fewer than two items, every node stands in for one.
    """

    cdef int first_goal, goal, waypoint, items
    cdef double length  # of the path from the spawn point to the waypoint
    cdef double* visited_at  # by node

    def __init__(self, arena, body, *, seconds):
        self.set_robot(arena, body, seconds)
        self.n_observations = N_RAYS + 2
        self.name_scores(("fitness",), ("items", "wall_hits"))
        self.first_goal = self.world.level.first_item if self.world.level.n_items > 1 else 0
        self.visited_at = <double*>self.pool.take(self.world.level.n_nodes, sizeof(double))
        self.begin(0)

    cdef inline Vec node(self, int index) noexcept nogil:
        return self.world.level.nodes[index]

    cdef int next_goal(self) noexcept nogil:
        """Return the nearest item not visited lately, or else the one visited longest ago."""
        cdef int node, nearest = -1, oldest = self.waypoint
        cdef float length, shortest = INFINITY
        cdef double earliest = INFINITY
        for node in range(self.first_goal, self.world.level.n_nodes):
            length = route_length(self.world.level, node, self.waypoint)
            if node == self.waypoint or length == INFINITY:
                continue
            if length < shortest and rested(self.world, self.visited_at[node]):
                nearest, shortest = node, length
            if self.visited_at[node] < earliest:
                oldest, earliest = node, self.visited_at[node]
        return nearest if nearest >= 0 else oldest

    cdef void pass_waypoints(self) noexcept nogil:
        cdef int passed
        for _ in range(self.world.level.n_nodes):  # all the items may lie on one spot
            if not arrived(self.pawn, self.node(self.waypoint)):
                return
            if self.waypoint == self.goal:
                self.items += self.decisions > 0
                self.visited_at[self.goal] = self.world.time
                self.goal = self.next_goal()
            passed = self.waypoint
            self.waypoint = next_hop(self.world.level, passed, self.goal)
            self.length += distance(self.node(passed), self.node(self.waypoint))

    cdef void end_decision(self) noexcept nogil:
        wall_rays(self.world, self.pawn, self.observation)
        sense_waypoint(self.pawn, self.node(self.waypoint), self.observation + <int>N_RAYS)

    cdef void start(self) noexcept nogil:
        cdef int node
        for node in range(self.world.level.n_nodes):
            self.visited_at[node] = LONG_AGO
        self.goal = self.waypoint = self.world.last_start
        self.length = self.items = 0
        self.pass_waypoints()
        self.end_decision()

    cdef void after_tick(self) noexcept nogil:
        if arrived(self.pawn, self.node(self.waypoint)):
            self.pass_waypoints()

    cdef void write_objectives(self, float* out) noexcept nogil:
        out[0] = self.length - distance(self.pawn.at, self.node(self.waypoint))  # equation 2

    cdef void write_scores(self, float* out) noexcept nogil:
        self.write_objectives(out)
        out[1] = self.items
        out[2] = self.pawn.wall_hits
