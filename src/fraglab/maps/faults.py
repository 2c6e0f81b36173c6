"""Find what is wrong with a map's geometry."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely
from pydantic import TypeAdapter

from fraglab.maps.model import PAWN_RADIUS, Map, Point, WrittenLinks
from fraglab.results.tables import exact
from fraglab.sim.arena import Arena
from fraglab.yaml_input.document import Document, Location

_SLIVER = 1e-3  # square units: overlaps below this are rounding, where walls only touch
_GRAZE = 1e-3  # units: a link may be this much too near a wall, which is rounding
_SMALLEST_LIKELY = 200  # units: a map narrower than four pawns is probably in other units
_A_METRE = 52.5  # units, according to van Hoorn et al.

FaultKind = Literal[
    "crossing walls",
    "misplaced obstacle",
    "inside a wall",
    "loose link",
    "blocked link",
    "unreachable",
]


@dataclass(frozen=True)
class Fault:
    """One fault: the key that holds it, the place on the map, and what to do about it."""

    kind: FaultKind
    location: Location
    at: Point
    detail: str

    def __str__(self) -> str:
        return f"{self.kind} at ({self.at[0]:g}, {self.at[1]:g}): {self.detail}"

    def describe(self, map_: Map, document: Document) -> str:
        """Word the fault with its file, line and key."""
        location = self.location
        if location[0] == "links":  # the map holds them sorted, and the file in its own order
            written = TypeAdapter(WrittenLinks).validate_python(document.data["links"])
            location = ("links", written.index(map_.links[int(location[1])]))
        return document.describe(location, str(self))


@lru_cache(maxsize=16)
def find_faults(map_: Map) -> tuple[Fault, ...]:
    """Check the map in stages, and list the faults of the first stage that finds any."""
    for stage in (
        _self_crossings,
        _misplaced_obstacles,
        _misplaced_nodes,
        _misplaced_links,
        _unreachable_nodes,
    ):
        if faults := tuple(stage(map_)):
            return faults
    return ()


def _self_crossings(map_: Map) -> Iterator[Fault]:
    for index, corners in enumerate(map_.polygons):
        location: Location = ("obstacles", index - 1) if index else ("outline",)
        # The simulator works in single precision, where corners that are very close merge.
        rounded = np.array(corners, np.float32)
        if len(np.unique(rounded, axis=0)) < 3:
            yield Fault("crossing walls", location, corners[0], "it has no width; enlarge it")
        elif not (polygon := shapely.Polygon(corners)).is_valid:
            # GEOS gives the place only in its words: "Self-intersection[600 450]".
            x, y = shapely.is_valid_reason(polygon).rstrip("]").partition("[")[2].split()
            detail = "the polygon meets itself; list its corners in order around it"
            yield Fault("crossing walls", location, (float(x), float(y)), detail)


def _misplaced_obstacles(map_: Map) -> Iterator[Fault]:
    outline, *obstacles = (shapely.Polygon(corners) for corners in map_.polygons)
    shapely.prepare(outline)
    tree = shapely.STRtree(obstacles)
    for index, obstacle in enumerate(obstacles):
        location = ("obstacles", index)
        if not outline.contains(obstacle) and (obstacle - outline).area > _SLIVER:
            if (obstacle & outline).area > _SLIVER:
                detail = "it crosses the outline; keep it inside, where it may touch"
                yield Fault("crossing walls", location, _meeting(obstacle, outline), detail)
            else:
                detail = "it lies outside the outline; move it in"
                yield Fault("misplaced obstacle", location, map_.obstacles[index][0], detail)
            continue
        earlier = (i for i in sorted(tree.query(obstacle)) if i < index)
        other = next((i for i in earlier if (obstacle & obstacles[i]).area > _SLIVER), None)
        if other is not None:
            detail = f"it overlaps obstacles[{other}]; draw the two as one, or let them only touch"
            yield Fault("crossing walls", location, _meeting(obstacle, obstacles[other]), detail)


def _meeting(first: shapely.Polygon, second: shapely.Polygon) -> Point:
    """A point where two polygons' walls meet, or else one where the polygons overlap."""
    shared = first.boundary & second.boundary
    x, y = shapely.get_coordinates(first & second if shared.is_empty else shared)[0]
    return float(x), float(y)


def _misplaced_nodes(map_: Map) -> Iterator[Fault]:
    outline, *obstacles = polygons = [shapely.Polygon(corners) for corners in map_.polygons]
    points = shapely.points(map_.nodes)
    clearances = shapely.distance(points, shapely.multilinestrings(shapely.boundary(polygons)))
    buried = dict(shapely.STRtree(obstacles).query(points, predicate="within").T.tolist())
    for index, (location, noun) in enumerate(_node_keys(map_)):
        if index in buried:
            detail = f"is within obstacles[{buried[index]}]; move it onto the floor"
        elif not outline.intersects(points[index]):
            detail = "is outside the outline; move it onto the floor"
        elif clearances[index] < PAWN_RADIUS:
            detail = (
                f"is {np.floor(clearances[index] * 10) / 10:g} from a wall, and a pawn's radius "
                f"is {PAWN_RADIUS:g}; move it away"
            )
            if np.ptp(map_.outline, axis=0).max() < _SMALLEST_LIKELY:
                detail += (
                    f". Is the map in metres? Lengths are game units, about {_A_METRE} a metre"
                )
        else:
            continue
        yield Fault("inside a wall", location, map_.nodes[index], f"the {noun} {detail}")


def _misplaced_links(map_: Map) -> Iterator[Fault]:
    nodes, spots = set(map_.nodes), np.array(map_.nodes)
    walls = shapely.multilinestrings([shapely.LinearRing(corners) for corners in map_.polygons])
    shapely.prepare(walls)
    for index, link in enumerate(map_.links):
        location = ("links", index)
        if loose := [end for end in link if end not in nodes]:
            nearest = spots[np.hypot(*(spots - loose[0]).T).argmin()]
            detail = (
                f"{_typed(loose[0])} is no start, path node or item; the nearest is "
                f"{_typed(nearest)}"
            )
            yield Fault("loose link", location, loose[0], detail)
            continue
        gap = shapely.shortest_line(walls, shapely.LineString(link))
        if gap.length < PAWN_RADIUS - _GRAZE:
            problem = (
                f"passes {np.floor(gap.length * 10) / 10:g} from a wall, and a pawn's radius is "
                f"{PAWN_RADIUS:g}"
                if gap.length > _GRAZE
                else "crosses a wall"
            )
            detail = (
                f"the link between {_typed(link[0])} and {_typed(link[1])} {problem}; remove it, "
                "or lead it round by a path node"
            )
            x, y = gap.coords[0]
            yield Fault("blocked link", location, (x, y), detail)


def _typed(point: Point) -> str:
    """A point as a map spells it, with every digit: a link must repeat its nodes exactly."""
    return f"[{', '.join(map(exact, point))}]"


def _unreachable_nodes(map_: Map) -> Iterator[Fault]:
    remedy = (
        "add a link to it, since a map that lists `links` has no others"
        if map_.links
        else "add path nodes so that straight walks join them, or widen the way"
    )
    connected = np.isfinite(Arena(map_).route_lengths)
    home = int(connected[: len(map_.starts)].sum(axis=1).argmax())
    for index, (location, noun) in enumerate(_node_keys(map_)):
        if not connected[home, index]:
            detail = f"no route leads from starts[{home}] to this {noun}; {remedy}"
            yield Fault("unreachable", location, map_.nodes[index], detail)


def _node_keys(map_: Map) -> Iterator[tuple[Location, str]]:
    """The key and the noun of each of `Map.nodes`."""
    for key, noun in (("starts", "start"), ("path_nodes", "path node"), ("items", "item")):
        yield from (((key, index), noun) for index in range(len(getattr(map_, key))))
