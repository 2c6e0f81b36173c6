"""Write a study's gallery of replays, with an index."""

import base64
import io
from pathlib import Path

from fraglab.render.look import COLOURS
from fraglab.render.overhead import overhead
from fraglab.replay.catalogue import INDEX, gallery
from fraglab.replay.episode import find_episode
from fraglab.replay.page import TEMPLATES, page
from fraglab.replay.recording import Recording, record
from fraglab.settings import load_settings
from fraglab.support.files import whole_file, write_text

LAST_SECONDS = 120.0  # of a longer episode; in a Sarsa game these show what was learned


def write_gallery(folder: Path) -> None:
    """Write one replay of each kind of bot, and a page that lists them."""
    study, replays = load_settings(folder), folder / "replays"
    cards = []
    for stem, experiment, labels in gallery(study):
        # Run 0's median episode is fixed beforehand, so that nothing here is picked for its looks.
        episode = find_episode(
            experiment, study=folder, labels=labels, episode="median", name=study.name
        )
        recording = record(episode, start=-LAST_SECONDS)
        with whole_file(replays / f"{stem}.html") as file:
            file.write(page(recording))
        cards.append((f"{stem}.html", episode, _thumbnail(recording)))
    index = TEMPLATES.get_template("index.html")
    write_text(
        replays / f"{INDEX}.html", index.render(name=study.name, cards=cards, colours=COLOURS)
    )


def _thumbnail(recording: Recording) -> str:
    file = io.BytesIO()
    end = recording.between(len(recording.frames) - 1)
    overhead(recording.episode.map, end, 260).quantize(64).save(file, "PNG")
    return base64.b64encode(file.getvalue()).decode()
