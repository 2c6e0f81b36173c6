# Used from Cython only: grenades.pxd is its interface.
