"""The figures of shooting, among them the first paper's figure 8."""

from itertools import pairwise

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from fraglab.plotting import marks, style
from fraglab.plotting.marks import LABELS, SHOOTERS, Look
from fraglab.plotting.surfaces import draw_first_front, draw_surfaces
from fraglab.stats.pareto import best_members
from fraglab.study.results import Results
from fraglab.study.trajectories import (
    draw_path,
    draw_stage,
    map_panels,
    play,
    position_in,
)

_SHOOTING_SECONDS = 10  # a whole episode in one small room is a scribble
_SHOOTING_RUNS = 4


def trajectories(results: Results) -> Figure:
    fronts = results.table("shooting_fronts")
    panels = [
        (play(results.controller("shooting", run, member)), look, run)
        for objective, look in SHOOTERS.items()
        for run, member in enumerate(best_members(fronts, objective)["member"].head(_SHOOTING_RUNS))
    ]
    columns = len(panels) // len(SHOOTERS)
    figure, axes = map_panels([episode.map for episode, *_ in panels], columns)
    for ax, (episode, look, run) in zip(axes, panels, strict=True):
        start = [moment for moment in episode.snapshots if moment["time"] <= _SHOOTING_SECONDS]
        draw_stage(ax, episode.map, f"Run {run}")
        draw_path(ax, episode._replace(snapshots=start), look._replace(label=""))
        shots = [shot for moment in start for shot in moment["shots"]]
        for hit, label, dashes in ((True, "Hit", "-"), (False, "Miss", ":")):
            beams = [
                [(shot["x0"], shot["y0"]), (shot["x1"], shot["y1"])]
                for shot in shots
                if bool(shot["hit"]) == hit
            ]
            ax.add_collection(
                LineCollection(beams, color=style.INK, lw=0.5, ls=dashes, label=label)
            )
        spots = [position_in(moment, 1) for moment in start]
        targets = [spots[0], *(spot for spot, after in pairwise(spots) if spot == after)]
        ax.plot(
            *np.unique(targets, axis=0).T, "x", color=style.GREEN, mew=0.8, label="Target, at rest"
        )
    for ax, look in zip(axes[::columns], SHOOTERS.values(), strict=True):
        ax.set_ylabel(look.label)
    marks.legend(figure, axes[0])
    return figure


def pareto_fronts(results: Results) -> Figure:
    figure, axes = style.canvas(1, 2, height=2.9, sharex=True, sharey=True)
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
