"""The figure that sets each task's learners between its floor and its script."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.maps.titles import map_title
from fraglab.plotting import style
from fraglab.plotting.numbers import number
from fraglab.study.results import Results

# By score: the task, and what is counted. Both are for a reader who knows neither paper.
_WORDS = {
    "coverage": ("Explore {map}", "share of the map's places visited"),
    "items": ("Follow paths on {map}", "items reached in an episode"),
    "kills": ("Shoot a still target", "kills in an episode"),
    "net_score": ("Fight a stock bot", "lives taken minus lives lost"),
    "kill_death_difference": ("Learn while fighting", "kills minus deaths in a game"),
}
_COLOURS = {"paper": style.BLUE, "yours": style.VERMILION}

# A bar's row is 1 high, and a task has at least _LEAST_ROWS for its two lines of text.
_ROW_INCHES, _LEAST_ROWS, _GAP, _HEADING = 0.19, 1.5, 0.55, 1.6
_TASK_COLUMN, _FLOOR_COLUMN = -190, -8  # points to the left of the scale


def yardsticks(results: Results) -> Figure:
    table = results.table("controls")
    # A study of an earlier version has no scale for a task, since it has no floor or no script.
    tasks = table[table["headline"]].groupby(["score", "map"])
    return draw_yardsticks(tasks.filter(lambda rows: {"floor", "script"} <= set(rows["kind"])))


def draw_yardsticks(scores: pd.DataFrame) -> Figure:
    """Draw a bar for each bot of the kinds `paper` and `yours`, from the floor towards the script.

    Args:
        scores: One row a bot, with `name`, `kind`, `score`, `estimate`, `ci_low` and `ci_high`.
            Each `score` is one task, or with a column `map` each score on each map. A task needs
            a row of the kind `floor` and one of the kind `script`. Other kinds are not drawn.
    """
    keys = [key for key in ("score", "map") if key in scores]
    tasks = [rows for _, rows in scores.groupby(keys, sort=False, dropna=False)]
    heights = [max(rows["kind"].isin(_COLOURS).sum(), _LEAST_ROWS) + _GAP for rows in tasks]
    figure, (ax,) = style.canvas(height=_ROW_INCHES * (sum(heights) + _HEADING) + 0.1)
    top = 0.0
    for rows, height in zip(tasks, heights, strict=True):
        _draw_task(ax, rows, top + height / 2)
        top += height
    ax.margins(x=0.005)
    ax.set_ylim(top, -_HEADING)
    ax.set_axis_off()
    heading = -_HEADING / 2
    _beside(ax, "Task", "and what is counted", _TASK_COLUMN, heading, "left", weight="bold")
    _beside(ax, "Floor", "no skill", _FLOOR_COLUMN, heading, "right", weight="bold")
    _beside(ax, "Script", "a few lines", 8, heading, "left", weight="bold")
    bots = "The papers' bots, and yours" if "yours" in {*scores["kind"]} else "Bots that learned"
    _two_lines(ax, bots, "mean over runs, with its 95% interval", (0.5, heading))
    return figure


def _draw_task(ax: Axes, rows: pd.DataFrame, middle: float) -> None:
    floor, script = (rows[rows["kind"] == kind].iloc[0] for kind in ("floor", "script"))
    rows = rows[rows["kind"].isin(["floor", "script", *_COLOURS])]
    bots, score = rows[rows["kind"].isin(_COLOURS)], floor["score"]
    # Where the script does not beat the floor, the scale is that of all the task's estimates.
    span = script["estimate"] - floor["estimate"]
    span = span if span > 0 else rows["estimate"].max() - rows["estimate"].min() or 1.0

    def place(value: float) -> float:
        return float((value - floor["estimate"]) / span)

    def text(value: float) -> str:
        if score == "coverage":
            return f"{value:.0%}"
        return number(value, 0 if span >= 100 else 1 if span >= 1 else 2)

    task, counted = _WORDS.get(score, (score, ""))
    task = task.replace("{map}", style.short(map_title(floor.get("map", "the map"))))
    _beside(ax, task, counted, _TASK_COLUMN, middle, "left")
    _beside(ax, text(floor["estimate"]), floor["name"], _FLOOR_COLUMN, middle, "right")
    _beside(ax, text(script["estimate"]), "", 8, middle, "left")

    reach, end = max(len(bots), 1) / 2, place(script["estimate"])
    ax.barh(middle, end, 2 * reach, color="#E6E6E6", lw=0)
    ax.vlines([0, end], middle - reach, middle + reach, style.INK, lw=1.2, zorder=4)
    labels_from = 0.0
    if score == "net_score" and floor["estimate"] < 0 < script["estimate"]:
        labels_from = place(0)
        _draw_break_even(ax, labels_from, middle - reach, middle + reach)
    for index, (_, bot) in enumerate(bots.iterrows()):
        row = middle - reach + index + 0.5
        estimate, low, high = (place(bot[key]) for key in ("estimate", "ci_low", "ci_high"))
        ax.barh(row, estimate, 0.84, color=_COLOURS[bot["kind"]], lw=0)
        # The interval runs along the bar's lower edge, so that it never crosses the label.
        _draw_interval(ax, estimate, low, high, row + 0.36)
        inside = estimate > place(rows["estimate"].max()) / 2
        ax.annotate(
            f"{style.short(bot['name'])}: {text(bot['estimate'])}",
            (estimate if inside else max(estimate, labels_from), row),
            (-4 if inside else 4, 0.4),
            textcoords="offset points",
            ha="right" if inside else "left",
            va="center",
            size=7.5,
            color="white" if inside else style.INK,
            zorder=5,  # over the script's line, which a better bot's bar crosses
        )


def _draw_break_even(ax: Axes, at: float, top: float, bottom: float) -> None:
    ax.vlines(at, top - 0.1, bottom, style.INK, lw=0.8, ls=":", zorder=3)
    ax.text(at, top - 0.08, "break-even", size=6.5, color="#555555", ha="center", va="bottom")


def _draw_interval(ax: Axes, estimate: float, low: float, high: float, row: float) -> None:
    """A vast interval must not squeeze the scale, so it is cut short and ends in an arrowhead."""
    least, most = min(estimate, 0) - 0.1, max(estimate, 1) + 0.1
    ends = [max(low, least), min(high, most)]
    ax.plot(ends, [row, row], color=style.INK, lw=1.3, solid_capstyle="butt")
    for end, marker, is_cut in ((least, "<", low < least), (most, ">", high > most)):
        if is_cut:
            ax.plot(end, row, marker, color=style.INK, markersize=3, mew=0, clip_on=False)


def _beside(
    ax: Axes, first: str, second: str, points: float, row: float, align: str, weight: str = "normal"
) -> None:
    """Write so many points to the left of the scale if negative, else to its right."""
    _two_lines(ax, first, second, (float(points > 0), row), points, align, weight)


def _two_lines(
    ax: Axes,
    first: str,
    second: str,
    at: tuple[float, float],
    points: float = 0,
    align: str = "center",
    weight: str = "bold",
) -> None:
    """Write a line, and a smaller one under it if there is one."""
    where: dict[str, Any] = {"xycoords": ("axes fraction", "data"), "textcoords": "offset points"}
    where |= {"ha": align, "va": "center"}
    ax.annotate(first, at, (points, 3.8 if second else -0.5), size=8, weight=weight, **where)
    ax.annotate(second, at, (points, -5), size=6.5, color="#555555", **where)
