"""Scores by generation: the first paper's figures 4 to 7, and their like for NSGA-II."""

import numpy as np
from matplotlib.figure import Figure

from fraglab.report import style
from fraglab.report.catalogue import map_title
from fraglab.report.figures import marks
from fraglab.report.figures.marks import CONTROLLERS, LABELS, Look
from fraglab.report.results import Results


def exploration(results: Results, map_name: str) -> Figure:
    curves = results.table("exploration_curves")
    curves = curves[curves["map"] == map_name]
    figure, axes = style.canvas(1, 3, height=2.5)
    axes[1].sharey(axes[0])
    scores = {"best_train_fitness": "fitness", "test_fitness": "fitness"}
    for ax, (score, label) in zip(
        axes, (scores | {"test_coverage": "coverage"}).items(), strict=True
    ):
        for forget, look in marks.level_looks("f", curves["forget"]).items():
            marks.mean_curve(ax, curves[curves["forget"] == forget], score, look, spread=True)
        ax.set_ylabel(LABELS[label])
    axes[2].set_ylim(0, 1)
    marks.letter(axes, "Training", "Test", "Test")
    marks.legend(figure, axes[0])
    return figure


def path_following(results: Results, map_name: str) -> Figure:
    curves = results.table("path_following_curves")
    curves = curves[curves["map"] == map_name]
    figure, axes = style.canvas(1, 2, height=2.3, sharey=True)
    for ax, score in zip(axes, ("best_train_fitness", "test_fitness"), strict=True):
        marks.mean_curve(ax, curves, score, Look("", style.BLUE), spread=True)
    axes[0].set_ylabel(LABELS["path_fitness"])
    marks.letter(axes, "Training", "Test")
    return figure


def coverage_by_run(results: Results) -> Figure:
    table = results.table("exploration_curves")
    ends = table[table["forget"].isin([table["forget"].min(), table["forget"].max()])]
    conditions = list(ends.groupby(["map", "forget"], sort=False))
    columns = min(len(conditions), 4)
    rows = -(-len(conditions) // columns)
    figure, axes = style.canvas(rows, columns, height=0.4 + 1.8 * rows, sharey=True)
    for ax, ((name, forget), curves) in zip(axes, conditions, strict=False):
        runs = curves.pivot(index="generation", columns="run", values="test_coverage").dropna()
        coverage = runs.to_numpy().T
        image = ax.imshow(
            coverage[np.argsort(coverage.mean(axis=1), kind="stable")],
            extent=(-0.5, len(runs) - 0.5, 0.5, len(coverage) + 0.5),
            origin="lower",
            aspect="auto",
            interpolation="none",
            cmap="viridis",
            vmin=0,
            vmax=1,
        )
        ax.set(title=f"{style.short(map_title(str(name)))},\nf = {forget:g}", xlabel="Generation")
        ax.locator_params(integer=True, nbins=4, min_n_ticks=1)
    for ax in axes[len(conditions) :]:
        ax.set_visible(False)
    for ax in axes[::columns]:
        ax.set_ylabel("Run (rank)")
    figure.colorbar(image, ax=list(axes), label=LABELS["coverage"], pad=0.02, aspect=18 * rows)
    return figure


def shooting(results: Results) -> Figure:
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


def deathmatch(results: Results) -> Figure:
    curves = results.table("deathmatch_curves")
    figure, axes = style.canvas(2, 3, height=3.9, sharex=True, sharey="col")
    panels = [
        (stream, objective)
        for stream in ("best_train", "leader_test")
        for objective in ("damage", "survival", "exploration")
    ]
    for ax, (stream, objective) in zip(axes, panels, strict=True):
        for name, look in marks.present(CONTROLLERS, curves["controller"]).items():
            arm = curves[curves["controller"] == name]
            marks.mean_curve(ax, arm, f"{stream}_{objective}", look)
        ax.set_ylabel(LABELS[objective])
    for ax in axes[:3]:
        ax.set_xlabel("")
    marks.letter(axes, *["Training"] * 3, *["Test"] * 3)
    marks.legend(figure, axes[0])
    return figure
