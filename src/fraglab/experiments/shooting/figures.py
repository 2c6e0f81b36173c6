"""The figures of shooting, among them the first paper's figure 8."""

import numpy as np
from matplotlib.figure import Figure

from fraglab.plotting import marks, style
from fraglab.plotting.marks import LABELS, SHOOTERS, Look
from fraglab.plotting.surfaces import draw_first_front, draw_surfaces
from fraglab.stats.pareto import best_members
from fraglab.study.results import Results


def pareto_fronts(results: Results) -> Figure:
    figure, axes = style.canvas(1, 2, height=2.1, sharex=True, sharey=True)
    panels = [
        (results.table(table), f"{stream}_damage", f"{stream}_hit_ratio")
        for table, stream in (("shooting_training_fronts", "train"), ("shooting_fronts", "test"))
    ]
    for ax, (fronts, x, y) in zip(axes, panels, strict=True):
        draw_first_front(ax, fronts, x, y, Look("The front of run 0", style.INK))
        ax.set(xlabel=LABELS["damage"])
    axes[0].set_ylabel(LABELS["hit_ratio"])
    for ax, (fronts, x, y) in zip(axes, panels, strict=True):
        draw_surfaces(ax, fronts, x, y, Look("Reached by half of the runs", style.BLUE))
    marks.letter(axes, "Training", "Test")
    marks.legend(figure, axes[0])
    return figure


def curves(results: Results) -> Figure:
    curves = results.table("shooting_curves")
    figure, axes = style.canvas(1, 2, height=2.4)
    for ax, objective in zip(axes, ("damage", "hit_ratio"), strict=True):
        training = Look("Training", style.GREY, dashes=":")
        marks.mean_curve(ax, curves, f"best_train_{objective}", training)
        marks.mean_curve(ax, curves, f"leader_test_{objective}", Look("Test", style.BLUE))
        ax.set_ylabel(LABELS[objective])
    marks.letter(axes)
    marks.legend(figure, axes[0])
    return figure


def movement(results: Results) -> Figure:
    fronts = results.table("shooting_fronts")
    ends = [best_members(fronts, objective) for objective in SHOOTERS]
    figure, axes = style.canvas(1, 3, height=2.3)
    for ax, score in zip(axes, ("speed", "shots", "shot_distance"), strict=True):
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
