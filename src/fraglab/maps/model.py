"""What a map holds. Lengths are game units, and y points up."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, FailFast, Field

from fraglab.reading.values import Keyword, Many, Model, Name, Number, Whole, shown, to_list
from fraglab.sim.limits import MAX_COORDINATE

PAWN_RADIUS = 25.0  # the compiled core's, repeated so that reading a map does not load it

ItemKind = Literal[
    "health_pack", "vial", "keg", "adrenaline", "shield", "super_shield",
    "shock_rifle", "link_gun", "minigun", "flak_cannon", "rocket_launcher", "lightning_gun",
    "shock_ammo", "link_ammo", "minigun_ammo", "flak_ammo", "rocket_ammo", "lightning_ammo",
]  # fmt: skip


def _pair(value: Any) -> Any:
    if not isinstance(value, list | tuple):
        raise ValueError(f"expected a point [x, y], found {shown(value)}")
    if len(value) != 2:
        comma = "; write decimals with a point, not a comma" if len(value) > 2 else ""
        raise ValueError(f"a point is two numbers [x, y], and this has {len(value)}{comma}")
    return value


def _depth(value: Any) -> int:
    return 1 + _depth(value[0]) if isinstance(value, list | tuple) and value else 0


def _list_of(depth: int) -> BeforeValidator:
    """Let one point (depth 1) or polygon (depth 2) stand for a list of one."""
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


Coordinate = Annotated[Number, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Point = Annotated[tuple[Coordinate, Coordinate], BeforeValidator(_pair)]
Points = Annotated[tuple[Point, ...], FailFast(), _list_of(1)]
Polygon = Annotated[Many[Point], AfterValidator(_canonical)]
UnreachableNodes = Annotated[Whole, Field(ge=0, le=100_000)]


class Item(Model):
    """A pickup. Its spot is also a node."""

    kind: Keyword[ItemKind]
    at: Point


class Map(Model):
    """One floor: its walls, and the nodes between which links are derived."""

    name: Name
    outline: Polygon
    obstacles: Annotated[tuple[Polygon, ...], FailFast(), _list_of(2)] = ()
    starts: Annotated[Points, Field(min_length=1)]
    path_nodes: Points = ()
    items: Many[Item] = ()
    unreachable_nodes: UnreachableNodes = 0

    @property
    def polygons(self) -> tuple[Polygon, ...]:
        return (self.outline, *self.obstacles)

    @property
    def nodes(self) -> tuple[Point, ...]:
        """Starts, then path nodes, then item spots: the simulator's order."""
        return (*self.starts, *self.path_nodes, *(item.at for item in self.items))
