"""DRE-Bot's games: calibration, outcomes, the grid and learning curves."""

from typing import Any, cast

import numpy as np
import pandas as pd
import scipy
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, REWARD
from fraglab.plotting import marks, style
from fraglab.plotting.marks import LABELS, POLICIES, Look
from fraglab.stats.intervals import mean_interval
from fraglab.study.results import Results

_BLOCK_GROWTH = 1.3


def calibration(results: Results) -> Figure:
    games = results.table("sarsa_calibration")
    paper = published.games()
    target = paper.loc[paper["policy"] == "random", KILLS].mean()
    figure, (ax,) = style.canvas(height=2.4)
    looks = {False: Look("Other skills", style.GREY), True: Look("Nearest", style.BLUE, "s")}
    for skill in sorted(set(games["skill"])):
        played = games[games["skill"] == skill]
        marks.strip(ax, skill, played[KILLS], looks[bool(played["chosen"].any())], 0.4)
    label = f"The paper's random play ({target:g})"
    ax.axhline(target, color=style.VERMILION, ls="--", lw=0.9, label=label, zorder=1)
    ax.set(xlabel="Opponents' skill (level)", ylabel=LABELS[KILLS], xticks=games["skill"].unique())
    marks.legend(figure, ax, markerscale=1.5)
    return figure


def outcomes(results: Results) -> Figure:
    games, paper = results.table("sarsa_games"), published.games()
    figure, (scores, rewards) = style.canvas(1, 2, height=2.5, width_ratios=[3, 2])
    low, high = (extreme(pd.concat([games[KILLS], paper[KILLS]])) for extreme in (min, max))
    step = max(1, round((high - low) / 45))  # whole numbers, so that no bin holds more of them
    edges = np.arange(low - 0.5, high + step, step)
    for row, (policy, look) in enumerate(POLICIES.items()):
        ours, theirs = (table[table["policy"] == policy] for table in (games, paper))
        counts, _ = np.histogram(ours[KILLS], edges)
        scores.stairs(
            row + 0.72 * counts / counts.max(), edges, baseline=row, fill=True, color=look.colour,
            alpha=0.5, lw=0, label=f"{look.label}, ours ({len(ours):,} games)",
        )  # fmt: skip
        staggered = row - 0.05 - 0.055 * (theirs[KILLS].rank(method="first") % 3)
        mark = _published_mark(look)
        scores.plot(theirs[KILLS], staggered, label=f"the paper's ({len(theirs)})", **mark)
        marks.cloud(rewards, ours[KILLS], ours[REWARD], look._replace(label=""), 2)
        rewards.plot(theirs[KILLS], theirs[REWARD], zorder=3, **mark)
    names = [look.label.replace(" ", "\n") for look in POLICIES.values()]
    scores.set_yticks(np.arange(len(names)) + 0.1, names)
    scores.tick_params(axis="y", length=0)
    scores.spines["left"].set_visible(False)
    scores.set(xlabel=LABELS[KILLS])
    rewards.set(xlabel=LABELS[KILLS], ylabel=LABELS[REWARD])
    marks.letter([scores, rewards], "Kills minus deaths", "Total reward")
    marks.legend(figure, scores, columnspacing=1.2, handletextpad=0.4)
    return figure


def _published_mark(look: Look) -> dict[str, Any]:
    return {
        "ls": "",
        "marker": look.marker,
        "ms": 3.2,
        "mfc": "white",
        "mec": style.INK,
        "mew": 0.7,
    }


def grid(results: Results) -> Figure:
    ours, paper = (
        games[games["policy"] == "sarsa"]
        for games in (results.table("sarsa_games"), published.games())
    )
    figure, axes = style.canvas(1, 2, height=2.35, sharex=True)
    looks = marks.level_looks("γ", [*ours["gamma"], *paper["gamma"]])
    for index, (gamma, look) in enumerate(looks.items()):
        shift = 0.09 * ((index + 0.5) / len(looks) - 0.5)  # keeps the marks of one λ apart
        line: dict[str, Any] = {"color": look.colour, "ls": look.dashes, "label": look.label}
        for ax, games in zip(axes, (ours, paper), strict=True):
            cells = games[games["gamma"] == gamma].groupby("lambda")[KILLS]
            ax.plot(cells.mean().index + shift, cells.mean(), lw=1.1, **line)
            for decay, scores in cells:
                x = cast(float, decay) + shift
                if games is ours:
                    mean, *limits = mean_interval(scores, results.settings.seed)
                    ax.vlines(x, *limits, color=look.colour, lw=1)
                dots = [mean] if games is ours else scores
                ax.plot([x] * len(dots), dots, look.marker, color=look.colour, ms=3)
    for ax in axes:
        ax.set(xlabel="Trace decay λ", ylabel="Kills minus deaths")
    axes[0].set_xticks(sorted(set(paper["lambda"])))
    # Many games scatter far less than two, so each panel has its own scale.
    axes[1].axhspan(*axes[0].get_ylim(), color="#EAEAEA", lw=0, zorder=0)
    marks.letter(axes, "Ours: the mean of each grid cell", "The paper's: every game")
    marks.legend(figure, axes[0], handlelength=3)
    return figure


def learning(results: Results) -> Figure:
    curves = results.table("sarsa_curves")
    learners = curves[curves["policy"] == "sarsa"]
    figure, axes = style.canvas(1, 3, height=2.1, sharey=True)
    for policy, look in marks.present(POLICIES, curves["policy"]).items():
        _curve(axes[0], curves[curves["policy"] == policy], look, band=True)
    for ax, (factor, symbol) in zip(axes[1:], (("gamma", "γ"), ("lambda", "λ")), strict=True):
        for level, look in marks.level_looks(symbol, learners[factor]).items():
            _curve(ax, learners[learners[factor] == level], look)
    last = results.settings.sarsa.deaths
    ticks = [tick for tick in (1, 3, 10, 30, 1000, 10_000) if tick < last / 2.5] + [last]
    for ax in axes:
        ax.set(xlabel="Life (number in the game)", xscale="log", xlim=(0.93, last * 1.07))
        ax.set_xticks(ticks, list(map(str, ticks)))
        ax.minorticks_off()
        if ax.lines:
            place = "center right" if ax is axes[0] else "lower right"
            ax.legend(loc=place, handlelength=2.4, labelspacing=0.3).set_in_layout(False)
    axes[0].set_ylabel("Kills (per life)")
    marks.letter(axes, "All grid cells", "By discount γ", "By trace decay λ")
    return figure


def kills_by_life(curves: pd.DataFrame) -> pd.DataFrame:
    """Mean kills over the games of several cells, in blocks of lives that grow geometrically.

    The tables do not say how the lives of one game correlate, so a block's `margin` is the mean of
    its lives' own 95% margins. The true one can only be smaller.
    """
    games = curves["games"]
    terms = {
        "games": games,
        "kills": games * curves["kills"],
        "variance": games * curves["kills_sd"] ** 2,
    }
    sums = pd.DataFrame(terms).groupby(curves["life"]).sum(min_count=1)
    error = np.sqrt(sums["variance"]) / sums["games"]
    margin = scipy.stats.t.ppf(0.975, sums["games"] - 1) * error
    lives = pd.DataFrame({"kills": sums["kills"] / sums["games"], "margin": margin}).reset_index()
    return lives.groupby(np.floor(np.log(lives["life"]) / np.log(_BLOCK_GROWTH))).mean()


def _curve(ax: Axes, curves: pd.DataFrame, look: Look, band: bool = False) -> None:
    life, kills, margin = kills_by_life(curves).to_numpy(dtype=float).T
    if band:
        low = np.maximum(kills - margin, 0)
        ax.fill_between(life, low, kills + margin, color=look.colour, alpha=0.2, lw=0)
    marker = look.marker if len(life) == 1 else ""
    ax.plot(life, kills, color=look.colour, ls=look.dashes, marker=marker, lw=1.1, label=look.label)
