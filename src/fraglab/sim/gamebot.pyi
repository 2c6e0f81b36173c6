# Used from Cython only: gamebot.pxd is its interface.
