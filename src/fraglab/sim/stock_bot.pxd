from fraglab.sim.mind cimport Mind
from fraglab.sim.state cimport NO_MODE, NOBODY, Pawn, World, within

cdef void wake(World* world, Pawn* bot, Mind* mind) noexcept nogil  # after each spawn
cdef void play(World* world, Pawn* bot, Mind* mind) noexcept nogil  # before a tick with work
# The nearest other pawn in sight, within an angle of the facing; or NOBODY.
cdef int nearest_in_view(const World* world, const Pawn* bot, float cosine) noexcept nogil


cdef inline bint has_just_fired(const World* world, const Pawn* bot) noexcept nogil:
    return (bot.trigger != NO_MODE) & within(world, bot.last.fired, world.tick)


cdef inline bint has_work(const World* world, const Pawn* bot, const Mind* mind) noexcept nogil:
    return (
        (world.time >= min(mind.thinks_at, mind.tries_to_fire_at, mind.ducks_at))
        | (bot.shelled_by != NOBODY)
        | has_just_fired(world, bot)
        | mind.awaits_combo
    )
