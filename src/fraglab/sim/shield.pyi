# Used from Cython only: shield.pxd is its interface.
