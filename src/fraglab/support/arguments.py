"""Checks on the arguments of the public functions."""

from numbers import Integral

from fraglab.support.errors import InputError

SEEDS = 2**64


def checked_seed(seed: object) -> int:
    """Return a seed as a Python integer, or raise `InputError`."""
    if isinstance(seed, bool) or not isinstance(seed, Integral) or not 0 <= int(seed) < SEEDS:
        raise InputError(f"a seed is a whole number from 0 to 2**64 - 1, not {seed!r}")
    return int(seed)
