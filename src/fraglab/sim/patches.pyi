# Used from Cython only: patches.pxd is its interface.
