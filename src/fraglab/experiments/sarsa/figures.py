"""DRE-Bot's games: calibration, outcomes, the grid, learning curves and modes."""

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy import stats

from fraglab.agents.modes import MODES
from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, REWARD
from fraglab.plotting import marks, style
from fraglab.plotting.marks import LABELS, POLICIES, Look
from fraglab.plotting.numbers import number
from fraglab.stats.intervals import mean_interval
from fraglab.study.results import Results

_BLOCK_GROWTH = 1.3
_ANNOTATED_LEVELS = 4  # a larger grid has no room for numbers in its cells


def calibration(results: Results) -> Figure:
    games = results.table("sarsa_calibration")
    paper = published.games()
    target = paper.loc[paper["policy"] == "random", KILLS].mean()
    figure, (ax,) = style.canvas(height=2.4)
    looks = {False: Look("Other skills", style.GREY), True: Look("Nearest", style.BLUE, "s")}
    for skill in sorted(set(games["skill"])):
        played = games[games["skill"] == skill]
        marks.strip(ax, skill, played[KILLS], looks[bool(played["chosen"].any())], 0.4)
    label = f"The paper's random policy ({target:g})"
    ax.axhline(target, color=style.VERMILION, ls="--", lw=0.9, label=label, zorder=1)
    ax.set(xlabel="Opponents' skill (level)", ylabel=LABELS[KILLS], xticks=games["skill"].unique())
    marks.legend(figure, ax, markerscale=1.5)
    return figure


def outcomes(results: Results) -> Figure:
    games, paper = results.table("sarsa_games"), published.games()
    figure, axes = style.canvas(1, 2, height=2.7, sharex=True)
    low, high = (extreme(pd.concat([games[KILLS], paper[KILLS]])) for extreme in (min, max))
    step = max(1, round((high - low) / 45))  # whole numbers, so that no bin holds more of them
    edges = np.arange(low - 0.5, high + step, step)
    for row, (policy, look) in enumerate(POLICIES.items()):
        ours, theirs = (table[table["policy"] == policy] for table in (games, paper))
        sns.histplot(
            x=ours[KILLS], bins=edges, stat="percent", element="step", color=look.colour,
            alpha=0.35, linestyle=look.dashes, linewidth=0.9, label=look.label, ax=axes[0],
        )  # fmt: skip
        below = np.full(len(theirs), 0.03 + 0.045 * row)
        axes[0].plot(
            theirs[KILLS], below, "|", color=look.colour, markersize=5, markeredgewidth=0.9,
            transform=axes[0].get_xaxis_transform(),
        )  # fmt: skip
        marks.cloud(axes[1], ours[KILLS], ours[REWARD], look._replace(label=""), 2.5)
    top = axes[0].get_ylim()[1]
    axes[0].set_yticks([tick for tick in axes[0].get_yticks() if 0 <= tick <= top])
    axes[0].set(ylim=(-0.125 * top, top), xlabel=LABELS[KILLS], ylabel="Games (%)")
    label = f"Published game ({published.DEATHS} deaths)"
    axes[1].plot(paper[KILLS], paper[REWARD], "x", color=style.INK, mew=0.6, label=label)
    axes[1].set(xlabel=LABELS[KILLS], ylabel=LABELS[REWARD])
    marks.letter(axes)
    marks.legend(figure, *axes)
    return figure


def grid(results: Results) -> Figure:
    games = results.table("sarsa_games")
    cells = games[games["policy"] == "sarsa"].groupby(["gamma", "lambda"])
    figure, axes = style.canvas(1, 2, height=2.6)
    for ax, score in zip(axes, (KILLS, REWARD), strict=True):
        means = cells[score].mean().unstack()
        notes = None
        if max(means.shape) <= _ANNOTATED_LEVELS:
            notes = cells[score].agg(_cell_note, results.settings.seed).unstack()
        mesh = marks.heat_map(ax, means, notes, cmap="mako_r")
        figure.colorbar(mesh, ax=ax, pad=0.02)
        ax.set(xlabel="Trace decay λ", ylabel="Discount γ")
    marks.letter(axes, LABELS[KILLS], LABELS[REWARD])
    return figure


def learning(results: Results) -> Figure:
    curves = results.table("sarsa_curves")
    learners = curves[curves["policy"] == "sarsa"]
    figure, axes = style.canvas(1, 2, height=2.7, sharey=True)
    for ax, (factor, symbol) in zip(axes, (("gamma", "γ"), ("lambda", "λ")), strict=True):
        for level, look in marks.level_looks(symbol, learners[factor]).items():
            _curve(ax, learners[learners[factor] == level], look)
        random = POLICIES["random"]._replace(colour=style.GREY, dashes="-")
        _curve(ax, curves[curves["policy"] == "random"], random)
        last = results.settings.sarsa.deaths
        ax.set(xlabel="Life (number in the game)", xscale="log", xlim=(0.93, last * 1.07))
        ticks = [tick for tick in (1, 3, 10, 30, 100, 1000, 10_000) if tick < last / 1.5] + [last]
        ax.set_xticks(ticks, list(map(str, ticks)))
        ax.minorticks_off()
        ax.legend(
            loc="upper center",
            bbox_to_anchor=(0.5, -0.22),
            ncols=3,
            columnspacing=1,
            handlelength=2.6,
        )
    axes[0].set_ylabel("Kills (per life)")
    marks.letter(axes, "By discount", "By trace decay")
    return figure


def modes(results: Results) -> Figure:
    games = results.table("sarsa_games")
    figure, axes = style.canvas(1, 2, height=2.4, width_ratios=[3, 1.2])
    for offset, (policy, look) in zip((-0.18, 0.18), POLICIES.items(), strict=True):
        played = games[games["policy"] == policy]
        shares = [100 * played[f"{mode.name}_share"] for mode in MODES]
        for ax, samples in zip(axes, (shares, [played["life_length"].dropna()]), strict=True):
            ax.boxplot(
                samples, positions=np.arange(len(samples)) + offset, widths=0.28, whis=(0, 100),
                patch_artist=True, showcaps=False, manage_ticks=False, label=look.label,
                boxprops={"facecolor": look.colour, "linewidth": 0.6},
                whiskerprops={"linewidth": 0.6}, medianprops={"color": style.INK},
            )  # fmt: skip
    marks.categories(axes[0], [mode.name.capitalize() for mode in MODES])
    axes[0].set(xlabel="Mode", ylabel="Decisions (%)", ylim=(0, None))
    axes[1].set(xticks=[], xlim=(-0.6, 0.6), ylabel="Length of a life (game s)", ylim=(0, None))
    marks.letter(axes)
    marks.legend(figure, axes[0])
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
    margin = stats.t.ppf(0.975, sums["games"] - 1) * error
    lives = pd.DataFrame({"kills": sums["kills"] / sums["games"], "margin": margin}).reset_index()
    return lives.groupby(np.floor(np.log(lives["life"]) / np.log(_BLOCK_GROWTH))).mean()


def _curve(ax: Axes, curves: pd.DataFrame, look: Look) -> None:
    life, kills, margin = kills_by_life(curves).to_numpy(dtype=float).T
    ax.fill_between(
        life, np.maximum(kills - margin, 0), kills + margin, color=look.colour, alpha=0.15, lw=0
    )
    ax.plot(
        life,
        kills,
        color=look.colour,
        ls=look.dashes,
        marker=look.marker,
        ms=2.5,
        mew=0,
        lw=1.1,
        label=look.label,
    )


def _cell_note(scores: pd.Series, seed: int) -> str:
    mean, low, high = mean_interval(scores, seed)
    bounds = f"\n[{number(low, 0)}, {number(high, 0)}]" if np.isfinite(low) else ""
    return number(mean, 0) + bounds
