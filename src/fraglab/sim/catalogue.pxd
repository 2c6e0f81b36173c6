# weapons.py and items.py as C tables; the fields are described there.

cdef enum:
    N_WEAPONS = 8
    N_AMMO = 9
    N_KINDS = 18
    SHIELD_GUN = 0
    ASSAULT_RIFLE = 1
    SHOCK_RIFLE = 2
    SHIELD_CHARGE = 0  # the shield gun's ammunition
    GRENADES = 2  # the assault rifle's second kind


cdef enum:
    NOTHING
    HITSCAN
    PROJECTILE
    MELEE
    GUARD


cdef enum:
    HEALTH
    ARMOUR
    ADRENALINE
    WEAPON
    AMMUNITION


cdef struct FireMode:
    int delivery, ammo, damage, cost, extra_damage, pellets, volley, fragments, bounces
    double period, wind_up
    float reach, momentum, extra_momentum, aim_error, again, charge, warns
    float spread, spread_growth, max_spread
    float speed, max_speed, acceleration, radius, splash, scatter, fuse
    bint sniping, lobbed, at_feet, combo


cdef struct Weapon:
    float rating
    double reload_share, raising
    FireMode modes[2]


cdef struct AmmoKind:
    int initial, maximum


cdef struct ItemKind:
    int effect, amount, cap, gives
    float radius, respawn, absent_at_first


cdef struct Catalogue:
    Weapon weapons[N_WEAPONS]
    AmmoKind ammo[N_AMMO]
    ItemKind kinds[N_KINDS]


cdef Catalogue CATALOGUE
