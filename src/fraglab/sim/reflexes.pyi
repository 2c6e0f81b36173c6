# Used from Cython only: reflexes.pxd is its interface.
