"""Helpers for turning a run's arrays into rows."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

Runs = Iterable[tuple[int, dict[str, np.ndarray]]]
"""Each run's number and arrays."""

Chunks = Iterator[tuple[str, pd.DataFrame | np.ndarray]]
"""A table's name with more of its rows, or the name and array of a stored controller's entry."""


def prefixed(arrays: Mapping[str, np.ndarray], prefix: str) -> dict[str, np.ndarray]:
    """The arrays whose names start with `prefix`, under the rest of their names."""
    return {name.removeprefix(prefix): arrays[name] for name in arrays if name.startswith(prefix)}


def single_values(arrays: Mapping[str, np.ndarray]) -> dict[str, Any]:
    """The arrays that hold one value for the whole run, as Python numbers."""
    return {name: array.item() for name, array in arrays.items() if array.ndim == 0}


def ratio(top: np.ndarray, bottom: np.ndarray, undefined: float = np.nan) -> np.ndarray:
    """`top / bottom`, and `undefined` where the bottom is not positive."""
    shape = np.broadcast_shapes(np.shape(top), np.shape(bottom))
    return np.divide(top, bottom, out=np.full(shape, undefined), where=bottom > 0)
