"""A map with ten times TrainingDay's area, walls, nodes, links and items."""

import math

import shapely

from fraglab.maps import Map

COPIES = 10
GAP, DOOR = 150, 280
# The heights at which TrainingDay's right and left outer walls are straight.
DOORS_Y = (-1870, -50)


def enlarged(trainingday: Map) -> Map:
    """Copies in a row, each the mirror image of the last and joined to it by a short corridor."""
    left, _, right, _ = shapely.Polygon(trainingday.outline).bounds
    width = right - left + GAP

    def placed(points: tuple[tuple[float, float], ...], copy: int) -> list[tuple[float, float]]:
        return [(copy * width + (right - x if copy % 2 else x - left), y) for x, y in points]

    def everywhere(points: tuple[tuple[float, float], ...]) -> list[tuple[float, float]]:
        return [point for copy in range(COPIES) for point in placed(points, copy)]

    floors = [shapely.Polygon(placed(trainingday.outline, copy)) for copy in range(COPIES)]
    links = [placed(link, copy) for copy in range(COPIES) for link in trainingday.links]
    for copy in range(1, COPIES):
        x, y = copy * width, DOORS_Y[(copy - 1) % 2]
        floors.append(shapely.box(x - GAP - 10, y - DOOR / 2, x + 10, y + DOOR / 2))
        door = (right if copy % 2 else left, y)
        _, nearest = min((math.dist(node, door), node) for node in trainingday.nodes)
        links.append(placed((nearest,), copy - 1) + placed((nearest,), copy))
    return Map.model_validate(
        {
            "name": "ten-trainingdays",
            "outline": list(shapely.union_all(floors).exterior.coords),
            "obstacles": [
                placed(obstacle, copy)
                for copy in range(COPIES)
                for obstacle in trainingday.obstacles
            ],
            "starts": everywhere(trainingday.starts),
            "path_nodes": everywhere(trainingday.path_nodes),
            "items": [
                {"kind": item.kind, "at": at}
                for item in trainingday.items
                for at in everywhere((item.at,))
            ],
            "links": links,
        }
    )
