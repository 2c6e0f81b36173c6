"""How a stock bot uses each weapon (T1), and how bold each weapon makes it (T2).

The rules are those of each weapon's class in the game's package XWeapons. A weapon that is not
named here gets those of their base class: no style, and either mode half of the time.
"""

from fraglab.sim.weapons import WEAPONS

from fraglab.portable.rng cimport uniform
from fraglab.portable.vec cimport distance
from fraglab.sim.catalogue cimport GUARD, NOTHING
from fraglab.sim.firing cimport loaded
from fraglab.sim.mind cimport CHARGING, STRAFING, stopped
from fraglab.sim.state cimport NO_MODE, airborne

_index = [weapon.name for weapon in WEAPONS].index

cdef int SHIELD_GUN = _index("shield_gun")
cdef int ASSAULT_RIFLE = _index("assault_rifle")
cdef int SHOCK_RIFLE = _index("shock_rifle")
cdef int LINK_GUN = _index("link_gun")
cdef int MINIGUN = _index("minigun")
cdef int FLAK_CANNON = _index("flak_cannon")
cdef int ROCKET_LAUNCHER = _index("rocket_launcher")
cdef int LIGHTNING_GUN = _index("lightning_gun")


cdef float attack_style(const Pawn* bot, float gap) noexcept nogil:
    if bot.weapon == SHOCK_RIFLE or bot.weapon == LIGHTNING_GUN:
        return -0.4
    if bot.weapon == LINK_GUN or bot.weapon == SHIELD_GUN:
        return 0.8
    if bot.weapon == FLAK_CANNON:
        return 0.4 if bot.skill < 3 else 0.8
    if bot.weapon == ROCKET_LAUNCHER:
        if gap < 750:
            return -1.5 if gap < 500 else -0.7
        return 0.5 if gap > 1600 else -0.1
    return 0


cdef float defence_style(const Pawn* holder) noexcept nogil:
    if holder.weapon == LINK_GUN or holder.weapon == FLAK_CANNON:
        return -0.4
    if holder.weapon == SHIELD_GUN:
        return -0.8
    return 0.2 if holder.weapon == LIGHTNING_GUN else 0


cdef bint prefers_to_stand(World* world, const Pawn* bot, float gap) noexcept nogil:
    return bot.weapon == LIGHTNING_GUN and gap > 2000 * (1 + uniform(&world.rng))


cdef bint steady_for_combo(World* world, const Pawn* bot, const Mind* mind) noexcept nogil:
    if stopped(mind):
        return True
    if airborne(world, bot):
        return False
    if mind.state == CHARGING:
        return True
    return uniform(&world.rng) < (0.9 if bot.skill == 7 else (bot.skill - 3) / 4.0)


cdef int shock_mode(World* world, const Pawn* bot, Mind* mind, float gap) noexcept nogil:
    if gap < 150 or gap > fire_mode(bot, 1).speed * (4 if bot.skill > 5 else 3):
        return 0
    if gap > 2500 and uniform(&world.rng) < 0.5:
        return 0
    if bot.skill > 2 + 4 * uniform(&world.rng):
        mind.plans_combo = steady_for_combo(world, bot, mind)
    return mind.plans_combo or uniform(&world.rng) < 0.3


cdef int choose_mode(World* world, const Pawn* bot, Mind* mind) noexcept nogil:
    cdef const Pawn* enemy = &world.pawns[mind.enemy]
    cdef float gap = distance(bot.at, enemy.at)
    cdef int second = fire_mode(bot, 1).delivery
    mind.plans_combo = False
    if second == NOTHING or second == GUARD or not loaded(bot, 1):
        return 0
    if not loaded(bot, 0):
        return 1
    if bot.weapon == SHOCK_RIFLE:
        return shock_mode(world, bot, mind, gap)
    if bot.weapon == ASSAULT_RIFLE:
        return uniform(&world.rng) < 0.1
    if bot.weapon == LINK_GUN:
        return gap <= fire_mode(bot, 1).reach
    if bot.weapon == MINIGUN:  # it keeps its mode for as long as the barrels turn
        return gap >= 2000 if bot.trigger == NO_MODE else bot.trigger
    if bot.weapon == FLAK_CANNON:
        return 400 <= gap <= 750 and not holds_melee(enemy) and uniform(&world.rng) < 0.65
    if bot.weapon == ROCKET_LAUNCHER:
        return mind.state != STRAFING and not airborne(world, bot) and uniform(&world.rng) < 0.3
    return uniform(&world.rng) < 0.5 if bot.trigger == NO_MODE else bot.trigger
