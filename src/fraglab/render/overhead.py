"""One snapshot from above, with the agent's senses if they were recorded."""

import math

import numpy as np
from PIL import Image, ImageDraw

from fraglab.maps import Map
from fraglab.maps.model import PAWN_RADIUS
from fraglab.render.look import COLOURS, SPRITES, Snapshot
from fraglab.render.scene import lying_about
from fraglab.sim.sensors import RAY_ANGLES, SLICE_RANGE, slice_edges


def overhead(map_: Map, snapshot: Snapshot, side: int) -> Image.Image:
    """Draw the whole map into a square."""
    image = Image.new("RGB", (2 * side, 2 * side), COLOURS["night"])
    draw = ImageDraw.Draw(image, "RGBA")
    low, high = np.min(map_.outline, axis=0), np.max(map_.outline, axis=0)
    scale = float(1.9 * side / (high - low).max())
    middle_x, middle_y = ((low + high) / 2).tolist()

    def pixel(x: float, y: float, angle: float = 0, reach: float = 0) -> tuple[float, float]:
        x, y = x + reach * math.cos(angle), y + reach * math.sin(angle)
        return side + (x - middle_x) * scale, side - (y - middle_y) * scale

    for index, corners in enumerate(map_.polygons):
        points = [pixel(*corner) for corner in corners]
        draw.polygon(points, COLOURS["night" if index else "floor"])
        draw.line([*points, points[0]], COLOURS["wall"], 2)

    agent = snapshot.get("sensed_from", snapshot["pawns"][0])
    x, y, heading = agent["x"], agent["y"], agent["heading"]
    for angle, reach in zip(RAY_ANGLES, snapshot.get("rays", ()), strict=False):
        draw.line([pixel(x, y), pixel(x, y, heading + angle, reach)], COLOURS["ray"], 2)
    for index, value in enumerate(slices := snapshot.get("slices", ())):
        if value > 0:
            edges = slice_edges(len(slices))
            arc = heading + np.linspace(edges[index], edges[index + 1], 9)
            rim = [pixel(x, y, angle, (1 - value) * SLICE_RANGE) for angle in arc]
            draw.polygon([pixel(x, y), *rim], COLOURS["slice"] + "55", COLOURS["slice"], 2)
    for ends in snapshot.get("trail", ()):
        draw.line([pixel(*end) for end in ends], COLOURS["agent"] + "99", 3)

    zoom = max(scale, 0.45)  # on a large map, pickups and pawns are drawn larger than they are
    for name, *spot in lying_about(map_, snapshot):
        column, row = pixel(*spot)
        for colour, shape in SPRITES[name]:
            draw.polygon([(column + u * zoom, row - (z - 22) * zoom) for u, z in shape], colour)
    for shot in snapshot["shots"]:
        ends = [pixel(shot["x0"], shot["y0"]), pixel(shot["x1"], shot["y1"])]
        draw.line(ends, COLOURS["hit" if shot["hit"] else "beam"], 3)
    for spot in snapshot["projectiles"]:
        draw.circle(pixel(*spot), 10 * zoom, COLOURS["beam"])
    for index, pawn in enumerate(snapshot["pawns"]):
        if pawn["alive"]:
            colour, radius = COLOURS["enemy" if index else "agent"], PAWN_RADIUS * zoom
            nose = ((-1.0, radius), (0.0, 1.9 * radius), (1.0, radius))
            place = pawn["x"], pawn["y"]
            draw.polygon([pixel(*place, pawn["heading"] + a, r / scale) for a, r in nose], colour)
            draw.circle(pixel(*place), radius, colour)
    return image.reduce(2)
