"""Figures that draw on the verdicts or on several experiments."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.sarsa import published
from fraglab.plotting import marks, style
from fraglab.plotting.claim_rows import ROW_TEXT, claim_rows
from fraglab.plotting.marks import CONTROLLERS, LABELS, Look
from fraglab.plotting.numbers import number, with_interval
from fraglab.stats import power as grid
from fraglab.stats.intervals import Interval
from fraglab.study import registry
from fraglab.study.results import Results

_VALIDATED = (
    *("Random play: score", "Random play: reward", "Learners: score", "Learners: reward"),
    *("Learners: deviation of the score", "Learners: near random play"),
)


def validation(results: Results) -> Figure:
    sources = {"published": published.games(), "estimate": results.table("sarsa_games")}
    looks = (Look("The paper", style.VERMILION, "s"), Look("Ours", style.BLUE))
    figure, axes = style.canvas(2, 3, height=4.2)
    rows = results.table("validation").to_dict("records")
    for ax, row in zip(axes, rows, strict=False):
        for position, (column, games) in enumerate(sources.items()):
            if row["statistic"] == "mean":
                scores = games.loc[games["policy"] == row["policy"], row["score"]].to_numpy(float)
                marks.scatter_runs(ax, position - 0.1, scores, looks[position], 0.35)
            prefix = "published_" if column == "published" else ""
            interval = Interval(row[column], row[f"{prefix}ci_low"], row[f"{prefix}ci_high"])
            place = position + 0.2 * (row["statistic"] == "mean")
            marks.interval_mark(ax, place, interval)
            text = number(interval.estimate, 2 if "share" in row["statistic"] else 0)
            ax.annotate(text, (place, row[column]), (4, 0), textcoords="offset points", va="center")
        counts = (row["published_games"], row["games"])
        marks.categories(
            ax, [f"{a.label}\n{n:,} games" for a, n in zip(looks, counts, strict=True)]
        )
        ax.set_xlim(-0.5, 1.7)
        ax.set_ylabel("Share of games" if "share" in row["statistic"] else LABELS[row["score"]])
        if row["statistic"] != "mean":
            ax.update_datalim([(0, 0)])
            ax.autoscale_view(scalex=False)
    marks.letter(axes, *_VALIDATED)
    return figure


def claims(results: Results) -> Figure:
    table = results.table("claims")
    judged = table[table["threshold"].notna() & table["estimate"].notna()].reset_index()
    figure, (words, values, ax) = style.canvas(
        1, 3, height=0.8 + 0.21 * max(len(judged), 1), width_ratios=[3, 2.2, 1.3], sharey=True
    )
    claim_rows(words, [values, ax], judged)
    for row, claim in enumerate(judged.to_dict("records")):
        found = with_interval(
            *(claim[name] for name in ("estimate", "ci_low", "ci_high", "threshold"))
        )
        unit = registry.claims()[claim["claim"]].unit
        rule = f"holds if {claim['side']} {claim['threshold']:g} {unit}"
        values.text(0.02, row, f"{found}\n{rule}", **ROW_TEXT | {"size": 6})
    for verdict, colour in style.VERDICT_COLOURS.items():
        if len(own := judged[judged["verdict"] == verdict]):
            marker, shares = style.VERDICT_MARKERS[verdict], 100 * own["single_run_share"]
            ax.hlines(own.index, 0, shares, color=colour, lw=1)
            ax.plot(shares, own.index, marker, color=colour, ms=5, mew=0, label=verdict)
    ax.set(xlim=(-6, 106), xticks=[0, 50, 100], xlabel="Runs (%)")
    ax.spines["left"].set_visible(False)
    values.set_axis_off()
    words.set_title("Claim", size=7)
    values.set_title("Estimate [95% interval]", size=7, x=0.02)
    ax.set_title("Single runs that show it", size=7)
    marks.legend(figure, ax)
    return figure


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
