from fraglab.portable.vec cimport Vec
from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport NOBODY, ON_ROUTE, Pawn, World

# The node of the pickup that appeals most, or NOBODY. The bot keeps to the one it is fetching.
cdef int wanted_pickup(
    World* world, const Pawn* bot, const Mind* mind, float least_desire, float longest_route
) noexcept nogil
cdef void run_to(const World* world, Pawn* bot, Vec goal) noexcept nogil
cdef void run_to_node(const World* world, Pawn* bot, Mind* mind, int node) noexcept nogil


cdef inline int next_waypoint(const Pawn* bot) noexcept nogil:
    return bot.waypoint if bot.gait == ON_ROUTE else NOBODY
