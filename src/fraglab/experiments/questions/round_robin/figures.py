"""The table of the players' shares."""

from textwrap import fill

import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import heat
from fraglab.plotting import style
from fraglab.plotting.marks import CONTROLLERS
from fraglab.study.results import Results


def duel_matrix(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """One column of the round robin's answers, player by opponent."""
    duels = table[table["contrast"] == "kill_share"]
    players = duels["subject"].unique()
    return duels.pivot(index="subject", columns="case", values=column).loc[players, players]


def _title(player: str) -> str:
    if player in CONTROLLERS:
        return CONTROLLERS[player].label
    return player.replace("skill", "Stock bot")


def round_robin(results: Results) -> Figure:
    shares = duel_matrix(results.table("answers"), "estimate")
    names = {name: _title(name) for name in shares.index}
    shares = shares.rename(index=names, columns={n: fill(t, 10) for n, t in names.items()})
    figure, (ax,) = style.canvas(height=2.1)
    heat(ax, 100 * shares, ".0f", -25, 125)
    ax.set(xlabel="Opponent", ylabel="Player")
    return figure
