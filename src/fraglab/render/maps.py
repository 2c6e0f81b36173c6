"""Draw a map from above."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from fraglab.maps import Map
from fraglab.maps.faults import Fault
from fraglab.sim.arena import Arena
from fraglab.sim.items import ITEMS

WALL, FLOOR, EDGE, NODE = "#E6E6E6", "#FFFFFF", "#444444", "#777777"
ITEM_MARKS = {
    "health": ("P", "#009E73"),
    "armour": ("D", "#56B4E9"),
    "adrenaline": ("d", "#CC79A7"),
    "weapon": ("*", "#D55E00"),
    "ammo": ("s", "#E69F00"),
}


def draw_map(
    ax: Axes,
    map_: Map,
    *,
    nodes: bool = False,
    items: bool = False,
    links: Sequence[Sequence[int]] | np.ndarray = (),
) -> None:
    """Draw the walls to scale, below whatever is plotted afterwards.

    `nodes` adds the starts and path nodes, `items` the pickups, and `links` lines between pairs
    of `Map.nodes`. All are labelled for a legend.
    """
    ax.set_facecolor(WALL)
    for index, corners in enumerate(map_.polygons):
        fill = WALL if index else FLOOR
        ax.add_patch(Polygon(corners, facecolor=fill, edgecolor=EDGE, linewidth=0.6, zorder=0.1))
    if len(links):
        _draw_links(ax, np.array(map_.nodes)[np.asarray(links)], listed=bool(map_.links))
    if nodes:
        _mark(ax, map_.starts, "start", "o", "#0072B2", 22)
        _mark(ax, map_.path_nodes, "path node", ".", NODE, 22)
    for effect, (marker, colour) in ITEM_MARKS.items() if items else ():
        spots = [item.at for item in map_.items if ITEMS[item.kind].effect == effect]
        _mark(ax, spots, effect, marker, colour, 55 if effect == "weapon" else 16)
    points = np.concatenate([*map_.polygons, map_.nodes, *map_.links])
    low, high = points.min(axis=0), points.max(axis=0)
    margin = 0.02 * (high - low).max()
    ax.set_xlim(low[0] - margin, high[0] + margin)
    ax.set_ylim(low[1] - margin, high[1] + margin)
    ax.set(aspect="equal", xlabel="x (game units)", ylabel="y (game units)")


def plot_maps(maps: Sequence[Map], faults: Sequence[Fault], image: Path) -> None:
    """Save maps with their nodes, links and items, and ring the faults."""
    columns = min(len(maps), 3)
    rows = ceil(len(maps) / columns)
    figure = Figure(figsize=(6 * columns + 1.5, 6 * rows), layout="compressed")
    legend: dict[str, Artist] = {}
    for index, map_ in enumerate(maps):
        ax = figure.add_subplot(rows, columns, index + 1)
        derived = not map_.links and all(fault.kind == "unreachable" for fault in faults)
        draw_map(ax, map_, nodes=True, items=True, links=Arena(map_).links if derived else ())
        if map_.links:  # as listed, so that the faulty ones show too
            _draw_links(ax, np.array(map_.links), listed=True)
        ax.set_title(map_.name, parse_math=False)
        for kind in dict.fromkeys(fault.kind for fault in faults):
            x, y = np.transpose([fault.at for fault in faults if fault.kind == kind])
            ax.scatter(x, y, 260, "none", edgecolors="#CC0000", linewidths=1.5, label=kind)
        handles, labels = ax.get_legend_handles_labels()
        legend.update(zip(labels, handles, strict=True))
    figure.legend(legend.values(), legend.keys(), loc="outside right center", frameon=False)
    figure.savefig(image, dpi=130, bbox_inches="tight")


def _draw_links(ax: Axes, ends: np.ndarray, *, listed: bool) -> None:
    width, alpha = (0.6, 0.7) if listed else (0.3, 0.4)  # derived links are many
    style = {"color": NODE, "linewidth": width, "alpha": alpha, "zorder": 0.2, "label": "link"}
    ax.add_collection(LineCollection(list(ends), **style))  # type: ignore[arg-type]


def _mark(
    ax: Axes, spots: Sequence[Sequence[float]], label: str, marker: str, colour: str, size: float
) -> None:
    if spots:
        x, y = np.transpose(spots)
        ax.scatter(x, y, size, colour, marker=marker, linewidths=0, label=label, zorder=0.3)
