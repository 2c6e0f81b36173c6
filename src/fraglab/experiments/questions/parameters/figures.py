"""The grid in each game, and what each cell learned."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import games_with_titles, heat
from fraglab.plotting import style
from fraglab.study.results import Results


def favoured_actions(policies: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """For each mode, a table of actions by cells.

    It holds the share of the mode's decisions that were made in states where that action is best.
    """
    cell = ["mode", "gamma", "lambda"]
    in_state, in_mode = (
        policies.groupby(keys)["visits"].transform("sum") for keys in ([*cell, "state"], cell)
    )
    shares = policies.assign(share=policies["greedy_share"] * in_state / in_mode)
    return {
        str(mode): rows.pivot_table("share", "action", cell[1:], aggfunc="sum")
        for mode, rows in shares.groupby("mode", sort=False)
    }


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


def policies(results: Results) -> Figure:
    modes = favoured_actions(results.table("sarsa_policies"))
    heights = [len(shares) for shares in modes.values()]
    figure, axes = style.canvas(
        len(modes), height=0.9 + 0.135 * sum(heights), height_ratios=heights
    )
    for ax, (mode, shares) in zip(axes, modes.items(), strict=True):
        heat(ax, 100 * shares, ".0f", -100, 100)
        gammas, starts, widths = np.unique(
            shares.columns.get_level_values("gamma"), return_index=True, return_counts=True
        )
        ax.vlines(starts[1:], *ax.get_ylim(), color="white", lw=2.5)
        ax.set_xticks(starts + widths / 2, [f"γ = {gamma:g}" for gamma in gammas])
        ax.tick_params(labelbottom=ax is axes[-1])
        ax.set_title(f"{mode.capitalize()} mode (% of decisions)", size=7)
    return figure
