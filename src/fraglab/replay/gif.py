"""A recording as a looping GIF, at the speed of the real game."""

import io
from itertools import chain

import numpy as np
from PIL import Image, ImageColor

from fraglab.render.frames import frame
from fraglab.render.look import COLOURS, GUN, SPRITES
from fraglab.replay.recording import Recording
from fraglab.tasks.rules import GAME_SPEED

FRAME_MILLISECONDS = 80
_PALETTE_SAMPLES = 12
_SHADES = 64


def gif(recording: Recording) -> bytes:
    map_ = recording.episode.map
    step = FRAME_MILLISECONDS / 1000 * GAME_SPEED / recording.period
    places = np.arange(0, len(recording.frames) - 1 + step / 2, step)
    # One palette for all frames, without dithering, so that what stands still is stored once.
    samples = np.linspace(0, places[-1], _PALETTE_SAMPLES)
    palette = _palette([frame(map_, recording.between(place)) for place in samples])
    first, *rest = (
        frame(map_, recording.between(place)).quantize(palette=palette, dither=Image.Dither.NONE)
        for place in places
    )
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=FRAME_MILLISECONDS, loop=0)
    return file.getvalue()


def _palette(samples: list[Image.Image]) -> Image.Image:
    """The GIF's colours: those of some sample frames, and every colour that a sprite can have."""
    shapes = chain(GUN, *SPRITES.values())
    flat = sorted({*COLOURS.values(), *(colour for colour, _ in shapes)})
    palette = Image.fromarray(np.vstack([np.array(image) for image in samples])).quantize(_SHADES)
    palette.putpalette([*(palette.getpalette() or ()), *chain(*map(ImageColor.getrgb, flat))])
    return palette
