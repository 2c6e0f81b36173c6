"""Paths of stored controllers, replayed on the first episode that they were tested on."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from fraglab.analysis.fronts import best_members
from fraglab.maps import Map
from fraglab.report import style
from fraglab.report.catalogue import map_title
from fraglab.report.figures import marks
from fraglab.report.figures.marks import BEHAVIOURS, CONTROLLERS, SHOOTERS, Look
from fraglab.report.maps import draw_map
from fraglab.report.results import Results
from fraglab.stored import StoredController

_SHOOTING_SECONDS = 10  # a whole episode in one small room is a scribble
_SHOOTING_RUNS = 4
_NETWORK = Look("Monolithic network", style.INK)


class Episode(NamedTuple):
    """The world before the first decision and after each, and the episode's scores."""

    map: Map
    snapshots: list[dict[str, Any]]
    active: list[int | None]  # the sub-controller behind each decision, if there are any
    scores: dict[str, float]


class Stretch(NamedTuple):
    """A piece of the agent's path, steered by one sub-controller if it has any."""

    active: int | None
    starts_life: bool
    points: list[tuple[float, float]]


def play(controller: StoredController) -> Episode:
    """Replay a controller's first test episode."""
    task, seed = controller.task(), int(controller.seeds[0])
    task.reset(seed)
    controller.reset(seed)
    snapshots, active, done = [task.snapshot()], [], False
    while not done:
        done = task.step(controller.act(task.observe()))
        snapshots.append(task.snapshot())
        active.append(getattr(controller.agent, "active", None))
    scores = dict(zip(task.score_names, map(float, task.score()), strict=True))
    return Episode(controller.map, snapshots, active, scores)


def explorers(results: Results) -> Figure:
    runs = results.table("exploration_runs")
    looks = marks.level_looks("f", runs["forget"])
    ends = dict.fromkeys([min(looks), max(looks)])
    rows = []
    for name, on_map in runs.groupby("map", sort=False):
        row = []
        for forget in ends:
            for rank, run in _best_and_median(on_map[on_map["forget"] == forget]):
                episode = play(results.controller("exploration", run, map=str(name), forget=forget))
                coverage = f"{episode.scores['coverage']:.0%} covered"
                row.append((episode, looks[forget], f"{looks[forget].label}, {rank}:\n{coverage}"))
        rows.append(row)
    figure, axes = _panels([episode.map for row in rows for episode, *_ in row], len(rows[0]))
    for ax, (episode, look, title) in zip(axes, (p for row in rows for p in row), strict=True):
        _stage(ax, episode.map, title)
        ax.plot(*np.transpose(episode.map.nodes), ".", color=style.GREY, markersize=2.5, mew=0)
        _path(ax, episode, look)
    for ax, row in zip(axes[:: len(rows[0])], rows, strict=True):
        ax.set_ylabel(style.short(map_title(row[0][0].map.name)))
    return figure


def followers(results: Results) -> Figure:
    panels = [
        (play(results.controller("path_following", run, map=str(name))), rank)
        for name, runs in results.table("path_following_runs").groupby("map", sort=False)
        for rank, run in _best_and_median(runs)
    ]
    columns = min(len(panels), 4)
    figure, axes = _panels([episode.map for episode, _ in panels], columns)
    for ax, (episode, rank) in zip(axes, panels, strict=False):
        reached = f"{episode.scores['items']:.0f} items reached"
        _stage(ax, episode.map, f"{style.short(map_title(episode.map.name))}, {rank}:\n{reached}")
        if spots := [item.at for item in episode.map.items]:
            ax.plot(*np.transpose(spots), "s", color=style.ORANGE, markersize=3, mew=0)
        _path(ax, episode, Look("", style.BLUE))
    for ax in axes[len(panels) :]:
        ax.set_visible(False)
    return figure


def shooters(results: Results) -> Figure:
    fronts = results.table("shooting_fronts")
    panels = [
        (play(results.controller("shooting", run, member)), look, run)
        for objective, look in SHOOTERS.items()
        for run, member in enumerate(best_members(fronts, objective)["member"].head(_SHOOTING_RUNS))
    ]
    columns = len(panels) // len(SHOOTERS)
    figure, axes = _panels([episode.map for episode, *_ in panels], columns)
    for ax, (episode, look, run) in zip(axes, panels, strict=True):
        start = [moment for moment in episode.snapshots if moment["time"] <= _SHOOTING_SECONDS]
        _stage(ax, episode.map, f"Run {run}")
        _path(ax, episode._replace(snapshots=start), look._replace(label=""))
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
        spots = [_position(moment, 1) for moment in start]
        targets = [spots[0], *(spot for spot, after in pairwise(spots) if spot == after)]
        ax.plot(
            *np.unique(targets, axis=0).T, "x", color=style.GREEN, mew=0.8, label="Target, at rest"
        )
    for ax, look in zip(axes[::columns], SHOOTERS.values(), strict=True):
        ax.set_ylabel(look.label)
    marks.legend(figure, axes[0])
    return figure


def fighters(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    arms = marks.present(CONTROLLERS, fronts["controller"])
    objectives = ("damage", "survival", "exploration")
    panels = []
    for name in arms:
        front = fronts[(fronts["controller"] == name) & (fronts["run"] == 0)]
        for objective in objectives:
            member = best_members(front, objective)["member"].item()
            panels.append(
                (play(results.controller("deathmatch", 0, member, controller=name)), objective)
            )
    figure, axes = _panels([episode.map for episode, _ in panels], len(objectives))
    for ax, (episode, objective) in zip(axes, panels, strict=True):
        tally = f"kills {episode.scores['kills']:.0f}, deaths {episode.scores['deaths']:.0f}"
        _stage(ax, episode.map, f"Best in {objective}:\n{tally}")
        _path(ax, episode, _NETWORK)
    for ax, look in zip(axes[:: len(objectives)], arms.values(), strict=True):
        ax.set_ylabel(look.label)
    marks.legend(figure, *axes)
    return figure


def stretches(episode: Episode) -> list[Stretch]:
    """The agent's path, cut where another sub-controller takes over and where it dies."""
    found: list[Stretch] = []
    new_life = True
    for active, (before, after) in zip(episode.active, pairwise(episode.snapshots), strict=False):
        was, now = before["pawns"][0], after["pawns"][0]
        if not was["alive"] or now["deaths"] > was["deaths"]:
            new_life = True
            continue
        if new_life or found[-1].active != active:
            found.append(Stretch(active, new_life, [_position(before)]))
        found[-1].points.append(_position(after))
        new_life = False
    return found


def _position(snapshot: dict[str, Any], pawn: int = 0) -> tuple[float, float]:
    return snapshot["pawns"][pawn]["x"], snapshot["pawns"][pawn]["y"]


def _best_and_median(runs: pd.DataFrame) -> list[tuple[str, int]]:
    ranked = runs.sort_values("select_fitness", ascending=False, kind="stable")["run"].tolist()
    return [("best run", ranked[0]), ("median run", ranked[len(ranked) // 2])]


def _panels(maps: list[Map], columns: int) -> tuple[Figure, np.ndarray]:
    """A panel for each map, in rows as high as their shapes ask for."""
    side = min((style.WIDTH - 0.3) / columns, 2.2)
    sizes = np.array([np.ptp(map_.outline, axis=0) for map_ in maps])
    tallest = np.maximum.reduceat(sizes[:, 1] / sizes[:, 0], range(0, len(maps), columns))
    heights = np.clip(side * tallest, 0.8, 2.0)
    return style.canvas(
        len(heights),
        columns,
        width=max(side * columns + 0.3, 3.5),
        height=heights.sum() + 0.45 * len(heights) + 0.1,
        height_ratios=heights,
    )


def _stage(ax: Axes, map_: Map, title: str) -> None:
    """The map, with a scale bar in place of axes."""
    draw_map(ax, map_)
    ax.set(xticks=[], yticks=[], ylabel="", anchor="N")
    ax.spines[:].set_visible(False)
    ax.set_title(title, fontsize=7)
    left, right = ax.get_xlim()
    length = float(f"{(right - left) / 3:.1g}")
    under: dict[str, Any] = {
        "transform": ax.get_xaxis_transform(),
        "clip_on": False,
        "scalex": False,
    }
    ax.plot([left, left + length], [0, 0], color=style.INK, solid_capstyle="butt", **under)
    ax.set_xlabel(f"{length:.0f} game units", fontsize=6, labelpad=2, loc="left")


def _path(ax: Axes, episode: Episode, look: Look) -> None:
    """The agent's path in one look, or in that of each sub-controller if it has them."""
    path = stretches(episode)
    steering: dict[int | None, Look] = {None: look}
    if episode.active[0] is not None:
        steering = dict(enumerate(BEHAVIOURS.values()))
    for active, own in steering.items():
        lines = [stretch.points for stretch in path if stretch.active == active]
        rounded: dict[str, Any] = {"capstyle": "round", "joinstyle": "round"}
        ax.add_collection(
            LineCollection(lines, color=own.colour, lw=0.8, label=own.label, **rounded)
        )
    if spawns := [stretch.points[0] for stretch in path if stretch.starts_life]:
        ax.plot(*np.transpose(spawns), "o", mfc="white", mec=style.INK, mew=0.8, zorder=3)
