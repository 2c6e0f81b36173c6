# Used from Cython only: enemies.pxd is its interface.
