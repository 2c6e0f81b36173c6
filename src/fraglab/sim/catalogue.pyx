"""Copies the weapons and pickups into C tables, once."""

from fraglab.sim.items import EFFECTS, ITEMS
from fraglab.sim.weapons import AMMO, WEAPONS

weapon_index = {weapon.name: i for i, weapon in enumerate(WEAPONS)}
ammo_index = {ammo.name: i for i, ammo in enumerate(AMMO)}

CATALOGUE.ammo = [vars(ammo) for ammo in AMMO]
CATALOGUE.weapons = [
    vars(weapon)
    | {"modes": [vars(mode) | {"ammo": ammo_index[mode.ammo]} for mode in weapon.modes]}
    for weapon in WEAPONS
]
CATALOGUE.kinds = [
    vars(item)
    | {
        "effect": EFFECTS.index(item.effect),
        "gives": (ammo_index if item.effect == "ammo" else weapon_index).get(item.gives, 0),
    }
    for item in ITEMS.values()
]
