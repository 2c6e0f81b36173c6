"""Run arrays in, tidy tables and stored controllers out.

No run's key depends on this package, so a table can change without simulating anything.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from fraglab.columns import TABLES

if TYPE_CHECKING:
    import numpy as np
    import pandas as pd

    from fraglab.experiments.base import Arrays, Condition

    Runs = Iterable[tuple[int, Arrays]]
    Chunks = Iterator[tuple[str, pd.DataFrame | np.ndarray]]

# The modules of `fraglab.experiments` that each of a study's `experiments` runs.
MODULES = {
    "exploration": ("exploration", "controls"),
    "path_following": ("path_following", "controls"),
    "shooting": ("shooting", "controls"),
    "deathmatch": ("deathmatch", "best_explorer", "skill_ladder"),
    "sarsa": ("sarsa", "calibration", "lambda_check", "skill_ladder"),
}

# For each of those, the module and function in this package that tabulate it.
_TABULATORS = {
    "exploration": ("champions", "tabulate"),
    "path_following": ("champions", "tabulate"),
    "shooting": ("fronts", "shooting"),
    "deathmatch": ("fronts", "deathmatch"),
    "best_explorer": ("champions", "best_explorer"),
    "controls": ("champions", "controls"),
    "sarsa": ("games", "sarsa"),
    "calibration": ("games", "calibration"),
    "lambda_check": ("games", "lambda_check"),
    "skill_ladder": ("games", "skill_ladder"),
}


def table_names(experiment: str) -> list[str]:
    """The tables that an experiment module's runs go into."""
    return [name for name, table in TABLES.items() if table.experiment == experiment]


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    """Stream one condition's (run, arrays) pairs into named pieces.

    A data frame is further rows of the table of that name, and may be empty. An array is an
    entry of the experiment's file of controllers; the five main experiments have one.
    """
    module, function = _TABULATORS[condition.experiment]
    return getattr(import_module(f"{__name__}.{module}"), function)(condition, runs)
