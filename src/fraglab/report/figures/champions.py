"""One point a run: what its champion or front achieved on test episodes."""

import numpy as np
from matplotlib.figure import Figure

from fraglab.analysis.fronts import best_members, hypervolumes
from fraglab.report import style
from fraglab.report.catalogue import map_title
from fraglab.report.figures import marks
from fraglab.report.figures.marks import CONTROLLERS, LABELS, SHOOTERS
from fraglab.report.results import Results


def explorers(results: Results) -> Figure:
    runs = results.table("exploration_runs")
    looks = marks.level_looks("f", runs["forget"])
    step = 0.8 / len(looks)
    figure, axes = style.canvas(1, 2, height=2.5)
    for ax, score in zip(axes, ("coverage", "wall_hits"), strict=True):
        for position, (_, on_map) in enumerate(runs.groupby("map", sort=False)):
            for index, (forget, look) in enumerate(looks.items()):
                values = on_map.loc[on_map["forget"] == forget, f"test_{score}"]
                marks.strip(ax, position - 0.4 + (index + 0.5) * step, values, look, step / 2)
        marks.categories(ax, [style.short(map_title(name)) for name in runs["map"].unique()])
        ax.set(ylabel=LABELS[score], xlabel="Map")
    axes[0].set_ylim(0, 1.02)
    marks.letter(axes)
    marks.legend(figure, axes[0], markerscale=1.5)
    return figure


def shooters(results: Results) -> Figure:
    fronts = results.table("shooting_fronts")
    ends = [best_members(fronts, objective) for objective in SHOOTERS]
    figure, axes = style.canvas(1, 4, height=2.3)
    for ax, score in zip(axes, ("speed", "turn_rate", "shots", "shot_distance"), strict=True):
        pairs = np.array([end[f"test_{score}"] for end in ends], dtype=float)
        ax.plot([0, 1], pairs, color=style.GREY, lw=0.4, alpha=0.5)
        for position, (values, look) in enumerate(zip(pairs, SHOOTERS.values(), strict=True)):
            marks.cloud(ax, np.full(len(values), position), values, look)
            marks.mean_mark(ax, position * 1.5 - 0.25, values[~np.isnan(values)])
        marks.categories(ax, [look.label.replace(" ", "\n") for look in SHOOTERS.values()])
        ax.set_ylabel(LABELS[score])
        ax.update_datalim([(0, 0)])
        ax.autoscale(axis="y")
    marks.letter(axes)
    return figure


def fighters(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    looks = marks.present(CONTROLLERS, fronts["controller"])
    figure, axes = style.canvas(1, 3, height=2.4)
    for position, (name, look) in enumerate(looks.items()):
        arm = fronts[fronts["controller"] == name]
        scores = (
            hypervolumes(arm)["hypervolume"],
            arm.groupby("run")["test_coverage_per_life"].mean(),
            best_members(arm, "damage")["test_kill_share"],
        )
        for ax, values in zip(axes, scores, strict=True):
            marks.strip(ax, position, values, look._replace(marker=style.MARKERS[position]), 0.4)
    labels = (
        LABELS["hypervolume"],
        LABELS["coverage_per_life"],
        "Matches with a kill (share)",
    )
    for ax, label in zip(axes, labels, strict=True):
        ax.set(xticks=[], xlim=(-0.6, len(looks) - 0.4), ylabel=label)
    marks.letter(axes)
    marks.legend(figure, axes[0], markerscale=1.5)
    return figure
