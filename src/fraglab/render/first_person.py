"""What a pawn would see: a ray-cast view, 90 degrees wide, of one snapshot."""

import math
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from fraglab.maps import Map
from fraglab.render.look import COLOURS, GUN, MUZZLE, SPRITES, VIEW, Snapshot
from fraglab.render.scene import lying_about, stance

_BEAM_PIECES = 40  # a beam is hidden piece by piece where a wall is nearer


@dataclass(frozen=True)
class _Camera:
    x: float
    y: float
    z: float
    heading: float
    width: int
    height: int

    def relative(self, x: float, y: float) -> tuple[float, float]:
        """How far a point is to the right, and ahead."""
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return (x - self.x) * sin - (y - self.y) * cos, (x - self.x) * cos + (y - self.y) * sin

    def pixel(self, right: float, ahead: float, z: float) -> tuple[float, float]:
        scale = self.width / 2 / max(ahead, VIEW.near)
        return self.width / 2 + right * scale, self.height / 2 - (z - self.z) * scale

    def rays(self) -> np.ndarray:
        """For each column, the step that goes one unit ahead."""
        right = (np.arange(self.width) + 0.5) / self.width * 2 - 1
        cos, sin = math.cos(self.heading), math.sin(self.heading)
        return np.stack([cos + right * sin, sin - right * cos])


def first_person(map_: Map, snapshot: Snapshot, size: tuple[int, int] = (640, 400)) -> Image.Image:
    """Draw the agent's view. It is drawn at twice the size and reduced, to smooth its edges."""
    agent = snapshot["pawns"][0]
    squash, lift = stance(agent)
    eye = VIEW.eye * squash + lift
    camera = _Camera(agent["x"], agent["y"], eye, agent["heading"], 2 * size[0], 2 * size[1])
    image, depth = _room(map_, camera)
    _sprites(image, depth, camera, map_, snapshot)
    _beams(image, depth, camera, snapshot)
    draw = ImageDraw.Draw(image)
    for colour, points in GUN if agent["alive"] and snapshot["pawns"][1:] else ():
        draw.polygon([_held(camera, point) for point in points], colour)
    x, y, arm = camera.width / 2, camera.height / 2, camera.height / 50
    draw.line([(x - arm, y), (x + arm, y)], COLOURS["text"], 2)
    draw.line([(x, y - arm), (x, y + arm)], COLOURS["text"], 2)
    return image.reduce(2)


def _rgb(name: str) -> np.ndarray:
    return np.array(ImageColor.getrgb(COLOURS[name]), np.float32)


def _fogged(colour: np.ndarray, distance: np.ndarray, light: np.ndarray | float = 1) -> np.ndarray:
    share = (light * VIEW.fog / (VIEW.fog + distance))[:, None]
    return (_rgb("night") + (colour - _rgb("night")) * share).astype(np.uint8)


def _cast(map_: Map, camera: _Camera) -> tuple[np.ndarray, np.ndarray]:
    """For each column, how far ahead the wall is, and how brightly it is lit."""
    starts = np.concatenate(map_.polygons)
    ex, ey = (np.concatenate([np.roll(p, -1, axis=0) for p in map_.polygons]) - starts).T
    sx, sy = (starts - (camera.x, camera.y)).T
    dx, dy = camera.rays()[:, :, None]
    with np.errstate(divide="ignore", invalid="ignore"):
        cross = dx * ey - dy * ex
        ahead, along = (sx * ey - sy * ex) / cross, (sx * dy - sy * dx) / cross
    ahead[~((ahead > 0) & (along >= -1e-9) & (along <= 1 + 1e-9))] = 1e9
    columns, wall = np.arange(camera.width), ahead.argmin(axis=1)
    length = np.hypot(ex, ey)[wall]
    on_seam = np.nan_to_num(along[columns, wall], posinf=0, neginf=0) * length % VIEW.panel
    light = (0.7 + 0.3 * np.abs(ex[wall]) / length) * np.where(on_seam < VIEW.seam, 0.8, 1)
    return ahead[columns, wall], light


def _room(map_: Map, camera: _Camera) -> tuple[Image.Image, np.ndarray]:
    """Floor, ceiling and walls, and the walls' depth in each column."""
    depth, light = _cast(map_, camera)
    rise = (camera.height / 2 - 0.25 - np.arange(camera.height)) / (camera.width / 2)
    flat = np.where(rise > 0, VIEW.wall - camera.z, -camera.z) / rise
    rows = _fogged(np.where(rise[:, None] > 0, _rgb("ceiling"), _rgb("floor")), flat)
    image = Image.fromarray(rows[:, None]).resize((camera.width, camera.height), 0)
    _floor_lines(image, camera)
    z = camera.z + rise.astype(np.float32)[:, None] * depth.astype(np.float32)
    for name, bottom, top, shines in VIEW.bands:
        lit = 1 if shines else light
        columns = Image.fromarray(_fogged(_rgb(name), depth, lit)[None]).resize(image.size, 0)
        image.paste(columns, mask=Image.fromarray((z >= bottom) & (z <= top)))
    return image, depth


def _floor_lines(image: Image.Image, camera: _Camera) -> None:
    draw = ImageDraw.Draw(image)
    x, y = (round(value / VIEW.panel) * VIEW.panel for value in (camera.x, camera.y))
    reach = VIEW.floor_lines * VIEW.panel
    for step in np.arange(-reach, reach + 1, VIEW.panel):
        for a, b in (
            ((x + step, y - reach), (x + step, y + reach)),
            ((x - reach, y + step), (x + reach, y + step)),
        ):
            far, near = sorted((camera.relative(*a), camera.relative(*b)), key=lambda p: -p[1])
            if far[1] <= VIEW.near:
                continue
            if near[1] < VIEW.near:
                share = (far[1] - VIEW.near) / (far[1] - near[1])
                near = (far[0] + share * (near[0] - far[0]), VIEW.near)
            draw.line([camera.pixel(*far, 0), camera.pixel(*near, 0)], COLOURS["grid"], 2)


def _sprites(
    image: Image.Image, depth: np.ndarray, camera: _Camera, map_: Map, snapshot: Snapshot
) -> None:
    things = [(name, x, y, 1.0, 0.0) for name, x, y in lying_about(map_, snapshot)]
    things += [("projectile", x, y, 1.0, 0.0) for x, y in snapshot["projectiles"]]
    for pawn in snapshot["pawns"][1:]:
        bearing = math.atan2(camera.y - pawn["y"], camera.x - pawn["x"])
        side = "front" if math.cos(bearing - pawn["heading"]) > 0 else "back"
        if pawn["alive"]:
            things.append((side, pawn["x"], pawn["y"], *stance(pawn)))
    for name, x, y, squash, lift in sorted(things, key=lambda t: -camera.relative(*t[1:3])[1]):
        right, ahead = camera.relative(x, y)
        left_edge, right_edge = (camera.pixel(right + side, ahead, 0)[0] for side in (-30, 30))
        first, last = max(0, int(left_edge)), min(camera.width, int(right_edge) + 1)
        if ahead < VIEW.sprite_near or first >= last or depth[first:last].max() < ahead:
            continue
        strip = image.crop((first, 0, last, camera.height))
        draw = ImageDraw.Draw(strip)
        for colour, points in SPRITES[name]:
            pixels = (camera.pixel(right + u, ahead, z * squash + lift) for u, z in points)
            draw.polygon([(column - first, row) for column, row in pixels], colour)
        in_front = Image.fromarray(depth[None, first:last] > ahead).resize(strip.size, 0)
        image.paste(strip, (first, 0), in_front)


def _beams(image: Image.Image, depth: np.ndarray, camera: _Camera, snapshot: Snapshot) -> None:
    draw = ImageDraw.Draw(image)
    for shot in snapshot["shots"]:
        colour = COLOURS["hit" if shot["hit"] else "beam"]
        start, end = (camera.relative(shot[f"x{i}"], shot[f"y{i}"]) for i in "01")
        if shot["shooter"] == 0:
            if end[1] > VIEW.near:
                ends = [_held(camera, MUZZLE), camera.pixel(*end, VIEW.chest)]
                draw.line(ends, colour, max(2, camera.height // 100))
            continue
        pieces = np.linspace(start, end, _BEAM_PIECES + 1)
        for a, b in zip(pieces, pieces[1:], strict=False):
            ends = [camera.pixel(right, ahead, VIEW.chest) for right, ahead in (a, b)]
            column = int(np.clip(ends[0][0], 0, camera.width - 1))
            if min(a[1], b[1]) > VIEW.near and a[1] < depth[column]:
                draw.line(ends, colour, max(2, camera.height // 130))


def _held(camera: _Camera, point: tuple[float, float]) -> tuple[float, float]:
    return camera.width / 2 + point[0] * camera.height, camera.height * (1 - point[1])
