# Used from Cython only: runners.pxd is its interface.
