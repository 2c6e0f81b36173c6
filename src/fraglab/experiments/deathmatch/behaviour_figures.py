"""What the deathmatch bots do, as opposed to what they score."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.plotting import marks, style
from fraglab.plotting.marks import BEHAVIOURS, CONTROLLERS, LABELS
from fraglab.stats.pareto import best_members
from fraglab.study.results import Results

_SITUATION = {
    "enemy_in_sight": ("No enemy", "Enemy"),
    "being_damaged": ("", "being hit"),
    "low_health": ("", "low health"),
}


def selector(results: Results) -> Figure:
    """The paper's three-objective selector, or the two-objective one if a study has no other."""
    usage, fronts = results.table("deathmatch_usage"), results.table("deathmatch_fronts")
    name, look = next(iter(marks.present(CONTROLLERS, usage["controller"]).items()))
    usage, fronts = usage[usage["controller"] == name], fronts[fronts["controller"] == name]
    counts = usage.pivot_table("decisions", list(_SITUATION), "behaviour", "sum", fill_value=0)
    counts = counts[counts.sum(axis=1) > 0].reindex(columns=list(BEHAVIOURS), fill_value=0)
    totals = counts.sum(axis=1)
    situations = zip(counts.index, totals / totals.sum(), strict=True)
    counts = counts.set_axis([f"{_describe(flags)} ({share:.1%})" for flags, share in situations])
    shares = [f"{behaviour}_share" for behaviour in BEHAVIOURS]
    members = pd.DataFrame(
        {
            f"Best in\n{objective}": best_members(fronts, objective)[shares].mean()
            for objective in ("damage", "survival", "exploration")
        }
    ).T.set_axis(list(BEHAVIOURS), axis=1)

    figure, axes = style.canvas(1, 2, height=2.6, width_ratios=[4, 3])
    for ax, table in zip(axes, (counts, members), strict=True):
        _stacked(ax, 100 * table.div(table.sum(axis=1), axis=0))
    marks.letter(axes, f"{look.label}: by situation", "By front member")
    marks.legend(figure, axes[0])
    return figure


def reactions(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    figure, axes = style.canvas(1, 3, height=2.7)
    for name, look in marks.present(CONTROLLERS, fronts["controller"]).items():
        arm = fronts[fronts["controller"] == name]
        pairs = [
            (without_enemy(arm, s), arm[f"test_{s}_with_enemy"]) for s in ("speed", "turn_rate")
        ]
        pairs.append((100 * arm["test_enemy_share"], arm["test_survival"]))
        for ax, pair in zip(axes, pairs, strict=True):
            x, y = (values.groupby(arm["run"]).mean() for values in pair)
            marks.cloud(ax, x, y, look, size=4.5)
    for ax, score in zip(axes, ("speed", "turn_rate"), strict=False):
        ax.set_xlabel(LABELS[score].replace(" (", ", alone ("))
        ax.set_ylabel(LABELS[score].replace(" (", ", with enemy ("))
        marks.diagonal(ax)
    axes[2].set(xlabel="Enemy in sight (% of time)", ylabel=LABELS["survival"])
    marks.letter(axes)
    marks.legend(figure, axes[0], markerscale=1.3)
    return figure


def without_enemy(fronts: pd.DataFrame, score: str) -> pd.Series:
    """A score's mean over the decisions with no enemy in sight; undefined if there were none."""
    share = fronts["test_enemy_share"]
    with_enemy = share * fronts[f"test_{score}_with_enemy"].fillna(0)
    return (fronts[f"test_{score}"] - with_enemy) / (1 - share).where(share < 1)


def _describe(situation: tuple[bool, ...]) -> str:
    words = (names[int(flag)] for names, flag in zip(_SITUATION.values(), situation, strict=True))
    return ", ".join(filter(None, words))


def _stacked(ax: Axes, percentages: pd.DataFrame) -> None:
    starts = percentages.cumsum(axis=1) - percentages
    for behaviour, look in BEHAVIOURS.items():
        widths = percentages[behaviour]
        bars = ax.barh(widths.index, widths, 0.8, starts[behaviour], color=look.colour, lw=0.5)
        bars.set_label(look.label)
        ink = marks.readable_on(look.colour)
        labels = [f"{width:.0f}" if width >= 8 else "" for width in widths]
        ax.bar_label(bars, labels, label_type="center", color=ink, fontsize=6.5)
    ax.set(xlim=(0, 100), ylim=(len(percentages) - 0.5, -0.5), xlabel="Decisions (%)")
    ax.tick_params(axis="y", length=0)
