"""The exploration task (van Hoorn et al., section III-A)."""

from fraglab.sim.sensors cimport N_RAYS, wall_rays
from fraglab.tasks.fitness cimport (
    Visits, clear_visits, coverage, exploration, make_visits, node_values, visit
)
from fraglab.tasks.solo cimport Solo


cdef class Explore(Solo):
    """Visit many nodes and hit few walls. Observes the wall rays."""

    cdef Visits visits

    def __init__(self, arena, body, *, seconds, forget, visits="on_the_way"):
        self.set_robot(arena, body, seconds)
        self.n_observations = N_RAYS
        self.name_scores(("fitness",), ("coverage", "wall_hits", "reachable_fitness"))
        make_visits(&self.visits, self.world.level, forget, visits, self.n_decisions, self.pool)
        self.begin(0)

    cdef void start(self) noexcept nogil:
        clear_visits(&self.visits)
        visit(&self.visits, self.pawn, 0)
        self.end_decision()

    cdef void after_tick(self) noexcept nogil:
        if self.visits.on_the_way:
            visit(&self.visits, self.pawn, self.decisions)

    cdef void end_decision(self) noexcept nogil:
        if not self.visits.on_the_way:
            visit(&self.visits, self.pawn, self.decisions)
        wall_rays(self.world, self.pawn, self.observation)

    cdef void write_objectives(self, float* out) noexcept nogil:
        cdef int all_nodes = self.world.level.n_nodes + self.world.level.n_unreachable
        out[0] = exploration(&self.visits, self.decisions, all_nodes, self.pawn.wall_hits)

    cdef void write_scores(self, float* out) noexcept nogil:
        cdef int hits = self.pawn.wall_hits
        self.write_objectives(out)
        out[1] = coverage(&self.visits, 0)
        out[2] = hits
        out[3] = exploration(&self.visits, self.decisions, self.world.level.n_nodes, hits)

    def snapshot(self):
        """Return what there is to draw, with each node's value in equation 1."""
        return super().snapshot() | {"nodes": node_values(&self.visits, self.decisions)}
