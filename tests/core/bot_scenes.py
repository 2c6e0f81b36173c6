"""Staged meetings for the tests of the stock bot."""

import math

from pytest import approx
from scenes import TICK, now, pin, position, seen, stage, wait

NOBODY = NO_MODE = -1


def encounter(skill, x=500, y=0, **options):
    """A bot at the origin that faces +x, and a harmless enemy; both hold shock rifles."""
    return stage((skill, 0, 0, 0), ("target", x, y, math.pi), shock_only=True, **options)


def armed(skill, weapon, gap, against="shock_rifle", **options):
    """A bot with too much health to retreat, and a harmless enemy ahead of it."""
    cast = (skill, -1900, 0, 0), ("target", gap - 1900, 0, math.pi)
    bot, enemy = stage(*cast, shock_only=True, **options)
    bot.arm(weapon)
    bot.edit(health=199)
    enemy.arm(against)
    return bot, enemy


def state(bot):
    return seen(bot)["state"]


def quiet_shot(shooter, victim):
    shooter.edit(last=shooter.state["last"] | {"fired": now(shooter)})
    victim.edit(protected_until=0)
    victim.hurt(shooter, 1)


def hold(bot, seconds):
    """Let time pass while the bot is kept where it is."""
    x, y = position(bot)
    for _ in range(round(seconds / TICK)):
        wait(bot, TICK)
        pin(bot, x, y)


def first_decisions(scene, seeds):
    """Yield the bot of each seed's scene, one tick after the start."""
    for seed in range(seeds):
        bot, *_ = scene(seed)
        wait(bot, TICK)
        yield bot


def share(outcomes):
    outcomes = list(outcomes)
    return sum(outcomes) / len(outcomes)


def about(chance, trials):
    """The shares within three standard errors of a chance. A certainty has to be met exactly."""
    return approx(chance, abs=3 * math.sqrt(chance * (1 - chance) / trials))
