"""The grid in each game."""

from textwrap import fill

from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import games_with_titles, heat
from fraglab.plotting import style
from fraglab.study.results import Results


def parameters(results: Results) -> Figure:
    by_game = {}
    for name, games in (
        games_with_titles(results).query("policy == 'sarsa'").groupby("game", sort=False)
    ):
        means = games.pivot_table("kills_per_life", "gamma", "lambda")
        overall = means.to_numpy().mean()
        by_game[str(name)] = 100 * (means - overall) / (overall or 1)
    limit = max(1, *(grid.abs().max(axis=None) for grid in by_game.values()))
    figure, axes = style.canvas(1, len(by_game), height=1.75, sharey=True)
    for ax, (name, grid) in zip(axes, by_game.items(), strict=True):
        heat(ax, grid, "+z.0f", -1.5 * limit, 1.5 * limit)
        ax.set_title(fill(name, 18), size=7)
        ax.set_xlabel("λ")
    axes[0].set_ylabel("γ")
    return figure
