"""The paper's learning games above ours under each combination of the switches."""

from typing import Any

from matplotlib.figure import Figure

from fraglab.experiments.questions.failed_games.claims import by_combination
from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, as_long_as_published
from fraglab.experiments.sarsa.validation import NEAR_RANDOM
from fraglab.plotting import marks, style
from fraglab.plotting.marks import LABELS, POLICIES, Look
from fraglab.study.results import Results

_PAPER = Look("A game of the paper", style.INK)
_OURS = Look("A game of ours", POLICIES["sarsa"].colour)
_BASELINES = {
    "random": Look("Random play, mean", POLICIES["random"].colour, "^"),
    "frozen": Look("Never learning, mean", style.VERMILION, "v"),
}
_OUTLINED: dict[str, Any] = {"ms": 5.5, "mec": "white", "mew": 0.4}


def failed_games(results: Results) -> Figure:
    games = results.table("switches_sarsa_games")
    rows = {name.capitalize(): (own, _OURS) for name, own in by_combination(games).items()}
    if as_long_as_published(games):
        rows = {"The paper": (published.games(), _PAPER)} | rows
    figure, (ax,) = style.canvas(height=2.6)
    shares = []
    for row, (own, look) in enumerate(rows.values()):
        scores = own.loc[own["policy"] == "sarsa", KILLS]
        heights = row + 0.66 * marks.offsets(len(scores))
        marks.cloud(ax, scores, heights, look, size=3.4 if look is _PAPER else 2)
        failed = scores < NEAR_RANDOM
        shares.append(f"{failed.sum()} of {len(failed)} ({failed.mean():.1%})")
        for policy, mark in marks.present(_BASELINES, own["policy"]).items():
            mean = own.loc[own["policy"] == policy, KILLS].mean()
            # The two can be equal, so one points up at the row and the other down.
            height = row + (0.24 if mark.marker == "^" else -0.24)
            ax.plot(mean, height, mark.marker, color=mark.colour, label=mark.label, **_OUTLINED)
    ax.axvline(NEAR_RANDOM, color=style.GREY, lw=0.6, ls="--", zorder=1)
    ax.set_yticks(range(len(rows)), list(rows))
    ax.set(xlabel=LABELS[KILLS], ylim=(len(rows) - 0.5, -0.6))
    counts = ax.secondary_yaxis("right")
    counts.set_yticks(range(len(rows)), shares)
    heading = f"Games under {NEAR_RANDOM}"
    ax.annotate(heading, (1, 1), (3.5, 1), "axes fraction", "offset points", size=7, weight="bold")
    counts.spines["right"].set_visible(False)
    for axes in (ax, counts):
        axes.tick_params(axis="y", length=0)
    marks.legend(figure, ax, markerscale=1.3)
    return figure
