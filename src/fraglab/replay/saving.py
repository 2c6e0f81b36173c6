"""Write an episode to a file, as a page or as a GIF."""

import math
from pathlib import Path

from fraglab.replay.episode import Episode
from fraglab.replay.gif import gif
from fraglab.replay.page import page
from fraglab.replay.recording import Recording, record
from fraglab.support.errors import InputError
from fraglab.support.files import whole_file

GIF_SECONDS = 15.0


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".gif"):
        raise InputError(f"{path}: the name must end in .html or .gif")


def is_gif(path: Path) -> bool:
    return path.suffix.lower() == ".gif"


def save(
    episode: Episode, path: Path, start: float = 0.0, seconds: float | None = None
) -> Recording:
    """Write `seconds` of game time from `start` on. By default a page has all, and a GIF 15 s."""
    recording = record(episode, start, seconds or (GIF_SECONDS if is_gif(path) else math.inf))
    with whole_file(path) as file:
        file.write(gif(recording) if is_gif(path) else page(recording))
    return recording
