"""The replays in a study's gallery. The workflow reads this, so it imports nothing heavy."""

from collections.abc import Iterator
from typing import Any

from fraglab.settings import Study

INDEX = "index"


def gallery(study: Study) -> Iterator[tuple[str, str, dict[str, Any]]]:
    """The file's stem, the experiment and the labels of each replay."""
    for experiment in study.experiments:
        conditions: list[dict[str, Any]] = [{}]
        if experiment in ("exploration", "path_following"):
            conditions = [{"map": study.map(name).name} for name in getattr(study, experiment).maps]
        elif experiment == "deathmatch":
            conditions = [{"controller": name} for name in study.deathmatch.controllers]
        elif experiment == "sarsa":
            conditions = [{"policy": "sarsa"}, {"policy": "random"}]
        for labels in conditions:
            yield "-".join([experiment, *labels.values()]), experiment, labels
