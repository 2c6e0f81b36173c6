"""The table of the players' shares."""

import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import heat
from fraglab.plotting import style
from fraglab.study.results import Results


def duel_matrix(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """One column of the round robin's answers, player by opponent."""
    duels = table[table["contrast"] == "kill_share"]
    players = duels["subject"].unique()
    return duels.pivot(index="subject", columns="case", values=column).loc[players, players]


def round_robin(results: Results) -> Figure:
    shares = duel_matrix(results.table("answers"), "estimate")
    figure, (ax,) = style.canvas(height=3.1, width=5)
    heat(ax, 100 * shares, ".0f", -25, 125)
    ax.tick_params(axis="x", labelrotation=90)
    ax.set(xlabel="Opponent", ylabel="Player")
    return figure
