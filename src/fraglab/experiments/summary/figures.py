"""Figures that draw on several experiments, or on the published games alone."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.sarsa import published
from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, LABELS, Look
from fraglab.stats import power as grid
from fraglab.study.results import Results


def train_test(results: Results) -> Figure:
    panels = list(_scored(results))
    columns = min(len(panels), 4)
    rows = -(-len(panels) // columns)
    figure, axes = style.canvas(
        rows, columns, height=0.1 + 1.85 * rows, width=0.3 + 1.55 * max(columns, 2)
    )
    for ax, (title, score, unit, groups) in zip(axes, panels, strict=False):
        for members, look in groups:
            marks.cloud(ax, members[f"train_{score}"], members[f"test_{score}"], look)
        marks.diagonal(ax)
        name, _, measured_in = LABELS[unit].partition(" (")
        ax.set_title(f"{title}: {name.lower()}", size=7, loc="center", x=0.42)
        ax.set_xlabel(f"Training ({measured_in}", size=7)
        ax.set_ylabel(f"Test ({measured_in}", size=7)
    for ax in axes[len(panels) :]:
        ax.set_visible(False)
    if "deathmatch" in results.settings.experiments:
        marks.legend(figure, axes[len(panels) - 1], markerscale=2)
    return figure


def power(results: Results) -> Figure:
    analysis = results.table("sarsa_analysis").set_index(["source", "score", "quantity"])
    found = analysis["estimate"].to_dict()
    games = published.games().dropna(subset="gamma")
    levels = games["gamma"].nunique()
    shape = grid.hardest_means(levels)
    figure, axes = style.canvas(1, 2, height=2.5, sharey=True)
    for ax, score in zip(axes, ("kill_death_difference", "total_reward"), strict=True):
        design = (len(games), levels**2, found["published", score, "sd_within_cells"])
        detectable = found["published", score, "detectable_gamma"]
        ours = {
            symbol: found[key]
            for symbol, factor in (("γ", "gamma"), ("λ", "lambda"))
            if (key := ("ours", score, f"range_{factor}")) in found
        }
        effects = np.linspace(0.01, 1.05 * max(1.4 * detectable, 0, *ours.values()), 60)
        ax.plot(
            effects, [100 * grid.power(gap * shape, *design) for gap in effects], color=style.INK
        )
        corner = 100 * grid.POWER
        ax.plot([0, detectable, detectable], [corner, corner, 0], ":", color=style.GREY, lw=0.9)
        ax.annotate(
            f"{detectable:.0f}", (detectable, 0), (3, 3), textcoords="offset points", size=7
        )
        for index, (symbol, gap) in enumerate(ours.items()):
            ax.plot(
                gap, 100 * grid.power(max(gap, 0.01) * shape, *design), style.MARKERS[index],
                color=style.PALETTE[index], ms=8 - 4 * index, clip_on=False,
                label=f"Our range over {symbol}",
            )  # fmt: skip
        ax.set(
            xlim=(0, effects[-1]), ylim=(0, 101), xlabel=f"True effect on {LABELS[score].lower()}"
        )
    axes[0].set_ylabel("Chance of finding it (%)")
    marks.letter(axes)
    marks.legend(figure, axes[0])
    return figure


def _scored(results: Results) -> Iterator[tuple[str, str, str, list[tuple[pd.DataFrame, Look]]]]:
    """Each objective of each evolved experiment: title, score, its label's key, and its points."""
    ran, plain = results.settings.experiments, Look("", style.GREY)
    if "exploration" in ran:
        yield "Exploration", "fitness", "fitness", [(results.table("exploration_runs"), plain)]
    if "path_following" in ran:
        runs = results.table("path_following_runs")
        yield "Path following", "fitness", "path_fitness", [(runs, plain)]
    if "shooting" in ran:
        for score in ("damage", "hit_ratio"):
            yield "Shooting", score, score, [(results.table("shooting_fronts"), plain)]
    if "deathmatch" in ran:
        fronts = results.table("deathmatch_fronts")
        looks = marks.present(CONTROLLERS, fronts["controller"])
        arms = [(fronts[fronts["controller"] == name], look) for name, look in looks.items()]
        for score in ("damage", "survival", "exploration"):
            yield "Deathmatch", score, score, arms
