# Used from Cython only: weapon_habits.pxd is its interface.
