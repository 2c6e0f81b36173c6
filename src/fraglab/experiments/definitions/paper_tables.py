"""The second paper's tables I to VII, printed from the definitions that DRE-Bot runs on."""

import numpy as np
import pandas as pd

from fraglab.agents.modes import MODES, Mode
from fraglab.study.results import Results
from fraglab.tasks.rewards import REWARDS


def states(results: Results, mode: str) -> pd.DataFrame:
    rows = [(check, " / ".join(values)) for check, values in _mode(mode).checks]
    product = " × ".join(str(len(values)) for _, values in _mode(mode).checks)
    total = ("States", f"{product} = {_mode(mode).n_states}")
    return pd.DataFrame([*rows, total], columns=["Check", "Values"])


def actions(results: Results, mode: str) -> pd.DataFrame:
    return pd.DataFrame(list(_mode(mode).actions), columns=["Action", "What it does"])


def rewards(results: Results) -> pd.DataFrame:
    rows = [
        (name, np.format_float_positional(value, trim="-", sign=True).replace("-", "−"), when)
        for name, _, when in REWARDS
        for value in [getattr(results.settings.sarsa.rewards, name)]
    ]
    return pd.DataFrame(rows, columns=["Check", "Reward", "When"])


def _mode(name: str) -> Mode:
    return next(mode for mode in MODES if mode.name == name)
