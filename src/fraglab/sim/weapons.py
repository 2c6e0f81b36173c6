"""The weapons as data, from the game's scripts (package XWeapons, patch 3369).

Lengths are in game units, times in game seconds and angles in rotator units (65536 a turn).
"""

from dataclasses import dataclass
from enum import IntEnum


class Delivery(IntEnum):
    """How a fire mode reaches its victim."""

    NOTHING = 0
    HITSCAN = 1
    PROJECTILE = 2
    MELEE = 3
    GUARD = 4


@dataclass(frozen=True)
class Ammo:
    """A kind of ammunition: rounds that come with the weapon, at most, and in a pickup."""

    name: str
    initial: int
    maximum: int
    pickup: int


@dataclass(frozen=True)
class FireMode:
    """One of a weapon's two ways to fire."""

    delivery: Delivery
    ammo: str
    damage: int = 0
    period: float = 1.0
    cost: int = 1
    extra_damage: int = 0  # up to this much more: at random, or for a full charge in melee
    reach: float = 17000
    momentum: float = 0  # W4
    extra_momentum: float = 0  # this much more for a full charge in melee
    aim_error: float = 600  # the base of an aimed shot's error
    again: float = 0.99  # the chance that a stock bot keeps firing after a shot
    warns: float = 0  # the chance that a shot which hits at once warns the stock bot it is aimed at
    sniping: bool = False
    wind_up: float = 0  # before the first shot of a burst
    charge: float = 0  # if set, it fires on release, and by itself when held this long
    spread: float = 0
    spread_growth: float = 0  # a shot, up to max_spread
    max_spread: float = 0
    speed: float = 0  # at the start; for a grenade, the speed that its thrower reckons with
    max_speed: float = 0  # reached by acceleration; for a grenade, the speed of a bot's throw
    acceleration: float = 0
    radius: float = 0
    splash: float = 0
    pellets: int = 1
    scatter: float = 0  # of pellets, in yaw and pitch
    volley: int = 1  # projectiles of a full charge
    fragments: int = 0  # pellets of the weapon's first mode that its explosion throws
    lobbed: bool = False  # it falls; a shell lands within the range of a throw at 45 degrees
    at_feet: bool = False  # a skilled bot aims it at the floor under its target
    bounces: int = 0
    fuse: float = 0  # if set, it is a grenade, and bursts this long after its first bounce
    combo: bool = False  # a beam with this flag sets off a projectile with it


@dataclass(frozen=True)
class Weapon:
    """A weapon, with the rating by which stock bots prefer it."""

    name: str
    rating: float
    modes: tuple[FireMode, FireMode]
    reload_share: float = 0.5  # of a shot's period, which passes before it can be put away (W6)
    raising: float = 0.33  # the time to bring it up


AMMO = (
    Ammo("shield", 100, 100, 0),
    Ammo("assault", 100, 200, 50),
    Ammo("grenade", 4, 8, 4),
    Ammo("shock", 20, 50, 10),
    Ammo("link", 70, 220, 50),
    Ammo("minigun", 150, 300, 50),
    Ammo("flak", 15, 35, 10),
    Ammo("rocket", 12, 30, 9),
    Ammo("lightning", 15, 40, 10),
)

NOTHING, HITSCAN, PROJECTILE, MELEE, GUARD = Delivery

# fmt: off
WEAPONS = (
    Weapon("shield_gun", 0.35, (
        FireMode(MELEE, "shield", 40, 0.6, cost=0, extra_damage=110, reach=112, charge=2.5,
                 momentum=65000, extra_momentum=35000, again=1, warns=0.1),
        FireMode(GUARD, "shield", reach=0, again=1),
    )),
    Weapon("assault_rifle", 0.40, (
        FireMode(HITSCAN, "assault", 7, 0.16, reach=10000, aim_error=800, spread=0.02,
                 spread_growth=0.02, max_spread=0.12),
        # W1. The charge is ours: only a stock bot lets go of a grenade by itself.
        FireMode(PROJECTILE, "grenade", 70, 0.8125, momentum=75000, again=0.25, charge=1.0,
                 speed=1000, max_speed=1600, splash=220, lobbed=True, at_feet=True, fuse=2.0),
    )),
    Weapon("shock_rifle", 0.63, (
        FireMode(HITSCAN, "shock", 45, 0.7, momentum=60000, aim_error=700, again=0.7, combo=True),
        FireMode(PROJECTILE, "shock", 45, 0.6, momentum=70000, again=0.35, speed=1150, radius=10,
                 splash=150, combo=True),
    )),
    Weapon("link_gun", 0.68, (
        FireMode(PROJECTILE, "link", 30, 0.2, cost=2, speed=1000, max_speed=4000,
                 acceleration=3000),
        FireMode(HITSCAN, "link", 9, 0.12, reach=1100, momentum=2000, warns=0.2),
    )),
    Weapon("minigun", 0.71, (
        FireMode(HITSCAN, "minigun", 7, 1 / 15, extra_damage=1, aim_error=900, wind_up=0.27,
                 spread=0.08),
        FireMode(HITSCAN, "minigun", 14, 0.2, extra_damage=2, aim_error=900, wind_up=0.15,
                 spread=0.03),
    )),
    Weapon("flak_cannon", 0.75, (
        FireMode(PROJECTILE, "flak", 13, 0.8947, again=0.7, speed=2500, pellets=9, scatter=700,
                 momentum=10000, bounces=1),
        FireMode(PROJECTILE, "flak", 90, 1.11, again=0.5, speed=1200, splash=220, fragments=6,
                 momentum=75000, lobbed=True, at_feet=True),
    )),
    Weapon("rocket_launcher", 0.78, (
        FireMode(PROJECTILE, "rocket", 90, 0.9, momentum=50000, again=0.5, speed=1350, splash=220,
                 at_feet=True),
        FireMode(PROJECTILE, "rocket", 90, 0.95, momentum=50000, again=0.6, charge=2.3,
                 speed=1350, splash=220, volley=3, at_feet=True),
    )),
    Weapon("lightning_gun", 0.69, (
        FireMode(HITSCAN, "lightning", 70, 1.6, aim_error=850, again=0.4, sniping=True, warns=0.5),
        FireMode(NOTHING, "lightning", reach=0),  # the zoom
    ), reload_share=0.25, raising=0.36),
)
# fmt: on
