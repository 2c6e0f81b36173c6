"""Learners and random play in each game."""

from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import games_with_titles, split, strips
from fraglab.plotting import marks, style
from fraglab.plotting.marks import POLICIES
from fraglab.study.results import Results


def harder_games(results: Results) -> Figure:
    games = games_with_titles(results).query("changed != 'learner'")
    means = games.groupby(["policy", "game", "run"], sort=False, as_index=False)[
        "kills_per_life"
    ].mean()
    runs = {
        look: split(means[means["policy"] == name], "game", "kills_per_life")
        for name, look in POLICIES.items()
    }
    figure, (ax,) = style.canvas(height=1.9, width=5.6)
    strips(ax, runs, "Kills per life")
    marks.legend(figure, ax, columns=1, loc="outside right center", markerscale=1.5)
    return figure
