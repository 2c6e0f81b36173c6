"""What a map holds. Lengths are game units, and y points up."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, FailFast, Field

from fraglab.sim.limits import MAX_COORDINATE, MAX_LINKS
from fraglab.yaml_input.values import Keyword, Many, Model, Name, Number, Whole, shown, to_list

PAWN_RADIUS = 25.0  # the compiled core's, repeated so that reading a map does not load it

ItemKind = Literal[
    "health_pack", "vial", "keg", "adrenaline", "shield", "super_shield",
    "shock_rifle", "link_gun", "minigun", "flak_cannon", "rocket_launcher", "lightning_gun",
    "shock_ammo", "link_ammo", "minigun_ammo", "flak_ammo", "rocket_ammo", "lightning_ammo",
]  # fmt: skip


def _pair(value: Any) -> Any:
    if "(" in str(value)[1:1000] and not isinstance(value, tuple) and _depth(value) <= 1:
        raise ValueError("write a point in square brackets, as [x, y], and not in parentheses")
    if not isinstance(value, list | tuple):
        raise ValueError(f"expected a point [x, y], found {shown(value)}")
    if len(value) != 2:
        comma = "; write decimals with a point, not a comma" if len(value) > 2 else ""
        raise ValueError(f"a point is two numbers [x, y], and this has {len(value)}{comma}")
    return value


def _depth(value: Any) -> int:
    return 1 + _depth(value[0]) if isinstance(value, list | tuple) and value else 0


def _list_of(depth: int) -> BeforeValidator:
    """Let one point (depth 1), or one polygon or link (depth 2), stand for a list of one."""
    return BeforeValidator(lambda value: [value] if _depth(value) == depth else to_list(value))


def _canonical(points: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
    """Give every spelling of a polygon one form: open, anticlockwise, least corner first."""
    corners = [point for i, point in enumerate(points) if point != points[i - 1]]
    if len(corners) < 3:
        raise ValueError("a polygon needs three different corners or more; add some")
    first = corners.index(min(corners))
    corners = corners[first:] + corners[:first]
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    if sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges) < 0:
        corners[1:] = corners[:0:-1]
    return tuple(corners)


def _two_points(value: Any) -> Any:
    form = "a link is two points [[x, y], [x, y]]"
    if not isinstance(value, list | tuple):
        raise ValueError(f"{form}, and this is {shown(value)}")
    if _depth(value) == 1 and value:
        raise ValueError(f"{form}; give its nodes' coordinates, each pair in its own brackets")
    if len(value) != 2:
        raise ValueError(f"{form}, and this has {len(value)}; give each link its own brackets")
    return value


def _undirected(ends: tuple[Any, Any]) -> tuple[Any, Any]:
    if ends[0] == ends[1]:
        raise ValueError("both ends of this link are the same point; change one, or remove it")
    return min(ends), max(ends)


def _some_links(value: Any) -> Any:
    if not value:
        raise ValueError("the list is empty; add links, or remove the key to have them derived")
    if len(value) > MAX_LINKS:
        raise ValueError(f"{len(value)} links are more than the limit of {MAX_LINKS}; remove some")
    return value


Coordinate = Annotated[Number, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_pair)]
Points = Annotated[tuple[Point, ...], FailFast(), _list_of(1)]
Polygon = Annotated[Many[Point], AfterValidator(_canonical)]
Link = Annotated[tuple[Point, Point], BeforeValidator(_two_points), AfterValidator(_undirected)]
WrittenLinks = Annotated[tuple[Link, ...], FailFast(), BeforeValidator(_some_links), _list_of(2)]
# Sorted and without repeats, so that every way of listing them gives one map and one run identity.
Links = Annotated[WrittenLinks, AfterValidator(lambda links: tuple(sorted(set(links))))]
UnreachableNodes = Annotated[Whole, Field(ge=0, le=100_000)]


class Item(Model):
    """A pickup. Its spot is also a node."""

    kind: Keyword[ItemKind]
    at: Point


class Map(Model):
    """One floor: its walls, its nodes, and its links, which are derived if none are listed."""

    name: Name
    outline: Polygon
    obstacles: Annotated[tuple[Polygon, ...], FailFast(), _list_of(2)] = ()
    starts: Annotated[Points, Field(min_length=1)]
    path_nodes: Points = ()
    items: Many[Item] = ()
    links: Links = Field(default=(), exclude_if=lambda links: not links)
    unreachable_nodes: UnreachableNodes = 0

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        return (self.outline, *self.obstacles)

    @property
    def nodes(self) -> tuple[Point, ...]:
        """Starts, then path nodes, then item spots: the simulator's order."""
        return (*self.starts, *self.path_nodes, *(item.at for item in self.items))
