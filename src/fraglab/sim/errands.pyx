"""Which pickup a stock bot wants, and how it sets out for a place."""

from fraglab.portable.rng cimport between
from fraglab.portable.vec cimport distance
from fraglab.sim.catalogue cimport AMMUNITION, ARMOUR, CATALOGUE, HEALTH, WEAPON, ItemKind
from fraglab.sim.mind cimport running_speed
from fraglab.sim.motion cimport travel_to
from fraglab.sim.pickups cimport can_use
from fraglab.sim.routes cimport nearest_node, route_length
from fraglab.sim.sensors cimport has_line_to
from fraglab.sim.state cimport FULL_HEALTH, fire_mode, item_present
from fraglab.sim.weapon_habits cimport rating

cdef enum:
    # Ours: the game's search for pickups is not in its scripts.
    DETOUR = 500  # added to every route, so that the nearest pickup does not always win
    LONGEST_TRIP = 10  # seconds before a bot thinks again about its destination


cdef float desire(const World* world, const Pawn* bot, const ItemKind* kind) noexcept nogil:
    """Rate a pickup. The order is ours: a better weapon, health when hurt, the rest."""
    if not can_use(world, bot, kind):
        return 0
    if kind.effect == WEAPON:
        return 2 if CATALOGUE.weapons[kind.gives].rating > rating(bot) else 0.3
    if kind.effect == HEALTH or kind.effect == ARMOUR:
        return 0.1 + 0.02 * kind.amount * (1 + 2 * max(1 - bot.health / <float>FULL_HEALTH, 0))
    if kind.effect == AMMUNITION and kind.gives == fire_mode(bot, 0).ammo:
        return 2 if rating(bot) == 0 else 0.3
    return 0.1


cdef int wanted_pickup(
    World* world, const Pawn* bot, const Mind* mind, float least_desire, float longest_route
) noexcept nogil:
    cdef int item, node, best = NOBODY, here = nearest_node(world.level, bot.at)
    cdef float length, appeal, highest = 0
    for item in range(world.level.n_items):
        node = world.level.first_item + item
        length = route_length(world.level, node, here)
        if length < longest_route and item_present(world, item):
            appeal = desire(world, bot, world.level.kinds[item])
            if appeal >= least_desire:
                if node == mind.destination:
                    return node
                appeal *= between(&world.rng, 0.5, 1.5) / (length + DETOUR)
                if appeal > highest:
                    best, highest = node, appeal
    return best


cdef inline float length_through(const World* world, const Pawn* bot, int node) noexcept nogil:
    cdef float first_leg = distance(bot.at, world.level.nodes[node])
    return first_leg + route_length(world.level, node, bot.goal_node)


cdef void run_to(const World* world, Pawn* bot, Vec goal) noexcept nogil:
    """Plan a route, without turning back half-way along a link that still leads the right way."""
    cdef int before = next_waypoint(bot)
    travel_to(world, bot, goal, running_speed(bot))
    if before == NOBODY or bot.gait != ON_ROUTE:
        return
    if length_through(world, bot, before) < length_through(world, bot, bot.waypoint):
        if has_line_to(world, bot, world.level.nodes[before]):
            bot.waypoint = before


cdef void run_to_node(const World* world, Pawn* bot, Mind* mind, int node) noexcept nogil:
    if node != mind.destination:
        mind.destination, mind.gives_up_at = node, world.time + LONGEST_TRIP
    run_to(world, bot, world.level.nodes[node])
