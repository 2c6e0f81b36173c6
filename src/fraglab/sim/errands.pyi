# Used from Cython only: errands.pxd is its interface.
