"""The policies that DRE-Bot ends its games with."""

import re
from itertools import product
from textwrap import fill

import pandas as pd
from matplotlib.figure import Figure

from fraglab.agents.modes import MODES, Mode
from fraglab.plotting import marks, style
from fraglab.study.results import Results

_STATES_SHOWN = 8


def greedy_actions(results: Results) -> Figure:
    policies = results.table("sarsa_policies")
    visited = [mode for mode in MODES if (policies["mode"] == mode.name).any()]
    tables = [greedy_percentages(policies[policies["mode"] == mode.name], mode) for mode in visited]
    heights = [len(table) for table in tables]
    figure, axes = style.canvas(
        len(tables),
        height=max(1.8, 0.155 * sum(heights) + 0.66 * len(tables)),
        height_ratios=heights,
    )
    for ax, mode, table in zip(axes, visited, tables, strict=True):
        table = table.rename(
            columns=lambda name: fill(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name), 9)
        )
        notes = table.map(lambda share: f"{share:.0f}" if share > 0 else "")
        mesh = marks.heat_map(ax, table, notes, cmap="Blues", vmin=0, vmax=100)
        ax.set_title(f"{mode.name.capitalize()} mode")
    figure.colorbar(mesh, ax=list(axes), label="Ends best (% of games)", aspect=45, pad=0.02)
    return figure


def greedy_percentages(rows: pd.DataFrame, mode: Mode) -> pd.DataFrame:
    """A mode's most visited states by its actions, pooled over the cells of the grid."""
    visits = rows.groupby("state")["visits"].sum().sort_values(ascending=False, kind="stable")
    sums = rows.assign(best=rows["games"] * rows["greedy_share"]).groupby(["state", "action"])
    table = (100 * sums["best"].sum() / sums["games"].sum()).unstack()
    table = table.reindex(visits.index[:_STATES_SHOWN], columns=[name for name, _ in mode.actions])
    names = state_names(mode)
    return table.rename(lambda state: f"{names[state]} ({visits[state] / visits.sum():.0%})")


def state_names(mode: Mode) -> list[str]:
    """A mode's states in words, in the order of their numbers. A false check is left out."""
    words = [
        [{"True": check, "False": ""}.get(value, value) for value in values]
        for check, values in mode.checks
    ]
    return [", ".join(filter(None, state)) for state in product(*words)]
