"""The world and how a bot senses it: the first paper's figures 1 and 2, and the maps."""

from itertools import pairwise
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Wedge
from matplotlib.ticker import MaxNLocator

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.maps import Map, load_map
from fraglab.maps.titles import map_title
from fraglab.plotting import marks, style
from fraglab.render.first_person import first_person
from fraglab.render.maps import draw_map
from fraglab.settings import Study
from fraglab.settings.loading import map_references
from fraglab.sim.arena import Arena
from fraglab.sim.sensors import RAY_ANGLES, RAY_RANGE, SLICE_RANGE, slice_edges
from fraglab.study.recipes import build_task
from fraglab.study.results import Results

# Bearing in degrees and distance of the two enemies that figure 2 shows.
_ENEMIES = ((22, 2100, style.VERMILION), (-115, 1100, style.BLUE))
_SCENE_DISTANCE = (250, 550)
_SCENE_SEEDS = range(200)


def scene(results: Results) -> Figure:
    map_, moment = _firefight()
    figure, (view, above) = style.canvas(1, 2, height=2.6, width_ratios=[1.5, 1])
    view.imshow(first_person(map_, moment, size=(720, 500)))
    view.set_axis_off()
    draw_map(above, map_)
    roles = (("Agent", style.BLUE, "o"), ("Stock bot", style.VERMILION, "s"))
    for pawn, (label, colour, marker) in zip(moment["pawns"], roles, strict=True):
        above.plot(pawn["x"], pawn["y"], marker, color=colour, label=label)
    above.locator_params(nbins=3)
    above.legend(loc="lower right", bbox_to_anchor=(1, 1), ncols=2, borderpad=0, borderaxespad=0.3,
                 handletextpad=0, columnspacing=0.6)  # fmt: skip
    for ax in (view, above):
        ax.set_anchor("N")
    marks.letter([view, above])
    return figure


def sensors(results: Results) -> Figure:
    edges = np.degrees(slice_edges(results.settings.game.slices))
    figure, (pie, widths, rays) = style.canvas(1, 3, height=2.3, width_ratios=[1.2, 0.9, 1.2])
    _slices(pie, edges)

    one_side = np.diff(edges)[len(edges) // 2 :]
    bars = widths.bar(np.arange(1, len(one_side) + 1), one_side, color=style.GREY, lw=0)
    ends = [f"{one_side[0]:.1f}", *[""] * (len(one_side) - 2), f"{one_side[-1]:.0f}"]
    widths.bar_label(bars, ends, size=6.5, padding=1)
    widths.set(xlabel="Slice, from the front", ylabel="Width (degrees)", ylim=(0, 100))
    widths.set_xticks([1, len(one_side) // 2, len(one_side)])

    _rays(rays, load_map("trite"))
    marks.letter([pie, widths, rays], "Enemy slices", "Their widths", "Wall rays")
    return figure


def maps(results: Results) -> Figure:
    study = results.settings
    used = (name for place, name in map_references(study) if place[0] in study.experiments)
    played = [study.map(name) for name in dict.fromkeys(used)]
    columns = min(len(played), 3)
    rows = -(-len(played) // columns)
    widths = np.array([np.ptp(map_.outline, axis=0)[0] for map_ in played])
    ratios = np.maximum(widths, widths.max() / 3) if rows == 1 else None
    figure, axes = style.canvas(rows, columns, height=0.4 + 2.85 * rows, width_ratios=ratios)
    for ax, map_ in zip(axes, played, strict=False):
        draw_map(ax, map_, nodes=True, items=True, links=Arena(map_).links)
        upstairs = f", {map_.unreachable_nodes} more out of reach" if map_.unreachable_nodes else ""
        ax.set_title(f"{style.short(map_title(map_.name))}\n{len(map_.nodes)} nodes{upstairs}")
        ax.set(anchor="N", ylabel="" if played.index(map_) % columns else ax.get_ylabel())
        ax.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5]))
        ax.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5]))
    for ax in axes[len(played) :]:
        ax.set_visible(False)
    marks.legend(figure, *axes, columns=8, columnspacing=1, handletextpad=0.2)
    return figure


def _firefight() -> tuple[Map, dict[str, Any]]:
    """A moment of the paper's deathmatch in which a scripted agent faces a near, firing bot."""
    study = Study()
    recipe = deathmatch.task(study, study.deathmatch.map)
    map_, task = Map.model_validate(recipe["map"]), build_task(recipe)
    for seed in _SCENE_SEEDS:
        task.reset(seed)
        done = False
        while not done:
            moment = task.snapshot()
            agent, enemy = moment["pawns"]
            offset = complex(enemy["x"] - agent["x"], enemy["y"] - agent["y"])
            bearing = np.angle(offset * np.exp(-1j * agent["heading"]))
            near = _SCENE_DISTANCE[0] < abs(offset) < _SCENE_DISTANCE[1]
            if moment["shots"] and agent["alive"] and near and abs(bearing) < 0.2:
                return map_, moment
            done = task.step(np.array([0, bearing / np.pi, -1], np.float32))
    raise RuntimeError("no stock bot came near and fired, so there is no scene to draw")


def _slices(ax: Axes, edges: np.ndarray) -> None:
    """The slices from above, with the bot facing up."""
    for start, end in pairwise(edges):
        ax.add_patch(Wedge((0, 0), 1, start + 90, end + 90, fc=style.PALE, ec=style.GREY, lw=0.35))
    for bearing, distance, colour in _ENEMIES:
        index = np.searchsorted(edges, bearing)
        start, end = edges[index - 1 : index + 1] + 90
        ax.add_patch(Wedge((0, 0), 1, start, end, fc=colour, alpha=0.3, lw=0))
        direction = np.exp(1j * np.radians(bearing + 90))
        spot, label = direction * distance / SLICE_RANGE, direction * 1.26
        ax.plot(spot.real, spot.imag, "o", color=colour, mec="white", mew=0.5, ms=5)
        value = f"{1 - distance / SLICE_RANGE:.2f}"
        ax.text(label.real, label.imag, value, color=colour, size=7, ha="center", va="center")
    ax.annotate("", (0, 1.27), (0, 1.02), arrowprops={"arrowstyle": "-|>", "color": style.INK})
    ax.text(0, -1.2, f"Radius: {SLICE_RANGE:.0f} game units", size=7, ha="center")
    ax.set(xlim=(-1.15, 1.4), ylim=(-1.25, 1.3), aspect="equal", anchor="N")
    ax.set_axis_off()


def _rays(ax: Axes, map_: Map) -> None:
    """The rays from the path node nearest the middle of the map, with the bot facing right."""
    nodes = np.array(map_.path_nodes)
    spot = nodes[np.hypot(*(nodes - nodes.mean(axis=0)).T).argmin()]
    angles = np.asarray(RAY_ANGLES, np.float32)
    lengths = np.minimum(Arena(map_).cast(spot[0], spot[1], angles), RAY_RANGE)
    ends = spot + lengths[:, np.newaxis] * np.column_stack([np.cos(angles), np.sin(angles)])
    draw_map(ax, map_)
    ax.add_collection(LineCollection([(spot, end) for end in ends], color=style.BLUE, lw=0.7))
    ax.plot(*ends[lengths < RAY_RANGE].T, "o", color=style.BLUE, ms=2.5, mew=0)
    arrow = {"arrowstyle": "-|>", "color": style.INK, "shrinkA": 0}
    ax.annotate("", spot + (0.4 * RAY_RANGE, 0), spot, arrowprops=arrow)
    reach = 1.05 * RAY_RANGE * np.array([-1, 1])
    ax.set(xlim=spot[0] + reach, ylim=spot[1] + reach, anchor="N")
    ax.locator_params(nbins=3)
