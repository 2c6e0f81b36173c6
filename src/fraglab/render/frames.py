"""Both views side by side, for GIFs and for Gymnasium's `rgb_array`."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from fraglab.maps import Map
from fraglab.render.first_person import first_person
from fraglab.render.look import COLOURS, Snapshot
from fraglab.render.overhead import overhead

FRAME_WIDTH, FRAME_HEIGHT = 720, 304
_BAR = 32
_FONT = ImageFont.load_default(14)


def frame(map_: Map, snapshot: Snapshot) -> Image.Image:
    """The map from above, the agent's view, and a bar with its health and what it is doing."""
    image = Image.new("RGB", (FRAME_WIDTH, FRAME_HEIGHT), COLOURS["night"])
    left, top = FRAME_HEIGHT, FRAME_HEIGHT - _BAR
    image.paste(overhead(map_, snapshot, FRAME_HEIGHT))
    image.paste(first_person(map_, snapshot, (FRAME_WIDTH - left, top)), (left, 0))

    draw = ImageDraw.Draw(image)
    agent, middle = snapshot["pawns"][0], top + _BAR // 2
    health = max(0, round(agent["health"]))
    for length, colour in ((100, "grid"), (min(health, 100), "route")):
        if length:
            draw.rectangle([left, middle - 4, left + 0.6 * length, middle + 4], COLOURS[colour])
    tally = f"kills {agent['kills']}, deaths {agent['deaths']}, " * (len(snapshot["pawns"]) > 1)
    doing, status = snapshot.get("doing", ""), f"{tally}{snapshot['time']:.0f} s"
    if _FONT.getlength(f"{doing}  {status}") > FRAME_WIDTH - left - 108:
        doing = doing.rpartition(": ")[2]  # DRE-Bot's action, without its mode
    for x, anchor, text, colour in (
        (left + 66, "lm", str(health), "text"),
        (left + 100, "lm", doing, "agent"),
        (FRAME_WIDTH - 8, "rm", status, "muted"),
    ):
        draw.text((x, middle), text, COLOURS[colour], _FONT, anchor)
    return image


def rgb_frame(map_: Map, snapshot: Snapshot) -> np.ndarray:
    """`frame` as bytes of shape (FRAME_HEIGHT, FRAME_WIDTH, 3)."""
    return np.array(frame(map_, snapshot))
