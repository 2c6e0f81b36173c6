"""A firing range for the tests of weapons."""

import math

from scenes import TOUGH, stage, wait

from fraglab.sim.rig import run

FIRST, SECOND = False, True


def firing_range(weapon, x, y=0, role="robot", **options):
    """A shooter at the origin that faces +x, and a victim that faces it."""
    shooter, victim = stage((role, 0, 0, 0), ("target", x, y, math.pi), **options)
    shooter.arm(weapon)
    shooter.edit(health=TOUGH)
    victim.edit(health=TOUGH)
    return shooter, victim


def lost(rig):
    return TOUGH - rig.state["health"]


def one_shot(shooter, mode, hold=0, target=None):
    before = shooter.state["shots"]
    shooter.fire(mode, target)
    wait(shooter, hold)
    for _ in range(0 if hold else 1000):
        run(shooter.game, 1)
        if shooter.state["shots"] > before:
            break
    shooter.release()
