"""Play an episode again and keep what there is to see at each decision."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from fraglab.replay.episode import Episode
from fraglab.replay.mind import thoughts
from fraglab.study.recipes import build_arena, build_task
from fraglab.support.errors import InputError

MAX_FRAMES = 50_000
_TRAIL_SECONDS = 8.0  # in a fight; a bot that is alone keeps its whole trail
_MOVING = ("x", "y", "heading", "crouched", "airborne")

Frame = dict[str, Any]


@dataclass(frozen=True)
class Recording:
    """Part of an episode.

    Attributes:
        frames: At each decision: the task's snapshot, what the agent sensed and chose, the
            scores so far, and the shots fired before the next decision.
        first: The number of the first frame's decision.
        period: Game seconds from one frame to the next.
        seconds: The length of the whole episode.
    """

    episode: Episode
    frames: list[Frame]
    first: int
    period: float
    seconds: float

    @property
    def trail(self) -> int:
        """How many decisions of the agent's path are shown behind it."""
        alone = len(self.frames[0]["pawns"]) == 1
        return min(len(self.frames), 1000) if alone else round(_TRAIL_SECONDS / self.period)

    def between(self, place: float) -> Frame:
        """The world part of the way from one frame to the next, with the agent's trail."""
        index = min(int(place), len(self.frames) - 1)
        now, later = self.frames[index], self.frames[min(index + 1, len(self.frames) - 1)]
        pawns = [
            a if a["jumps"] else a | {k: a[k] + (place - index) * (b[k] - a[k]) for k in _MOVING}
            for a, b in zip(now["pawns"], later["pawns"], strict=True)
        ]
        path = [frame["pawns"][0] for frame in self.frames[max(0, index - self.trail) : index + 1]]
        trail = [
            ((a["x"], a["y"]), (b["x"], b["y"]))
            for a, b in pairwise([*path, pawns[0]])
            if not a["jumps"]
        ]
        return now | {"pawns": pawns, "trail": trail, "sensed_from": now["pawns"][0]}


def record(episode: Episode, start: float = 0.0, seconds: float = math.inf) -> Recording:
    """Record from game second `start`, which counts from the end if it is negative."""
    recipe = episode.task
    period = recipe["rules" if "rules" in recipe else "body"]["decision_period"]
    length = sum(1 for _ in _play(episode)) - 1
    if not start < length * period:
        raise InputError(
            f"start is {start:g}, but the episode lasts {length * period:g} game seconds"
        )
    first = int(max(0, start / period + (length if start < 0 else 0)))
    last = min(length, first + math.ceil(min(seconds / period, MAX_FRAMES)))

    frames = []
    for decision, (task, observation, action) in zip(range(last + 1), _play(episode), strict=False):
        if decision >= first:
            snapshot = task.snapshot()
            frames.append(
                _rounded(snapshot)
                | thoughts(episode, snapshot["pawns"][0], observation, action)
                | {"scores": [float(f"{score:.6g}") for score in task.score()]}
            )
    _join(frames, build_arena(recipe["map"]))
    return Recording(episode, frames, first, period, length * period)


def _play(episode: Episode) -> Iterator[tuple[Any, np.ndarray, np.ndarray | None]]:
    """Yield before each step and once at the end, where the scores must be the episode's."""
    task = build_task(episode.task)
    task.reset(episode.seed)
    episode.agent.reset(episode.seed)
    done = False
    while not done:
        observation = task.observe()
        action = episode.agent.act(observation)
        if action is None:  # a wrapper cut the episode short
            break
        yield task, observation, action
        done = task.step(action)
    if task.score().tolist() != list(episode.scores.values()):
        raise RuntimeError("an episode scored differently when it was played step by step")
    yield task, task.observe(), None


def _rounded(value: Any, digits: int = 1) -> Any:
    """Plain data, with numbers rounded to what a picture can show."""
    if isinstance(value, dict):
        fine = ("heading", "time", "nodes")
        return {key: _rounded(inner, 3 if key in fine else 1) for key, inner in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [_rounded(inner, digits) for inner in value]
    return round(value, digits) if isinstance(value, float) else value


def _join(frames: list[Frame], arena: Any) -> None:
    """Prepare each frame for the motion to the next."""
    for now, later in pairwise(frames):
        now["shots"] = later["shots"]
        for a, b in zip(now["pawns"], later["pawns"], strict=True):
            # A pawn that respawned, or rounded a corner, must not be seen to glide through walls.
            same_life = a["alive"] and a["deaths"] == b["deaths"]
            a["jumps"] = not (same_life and arena.sight(a["x"], a["y"], b["x"], b["y"]))
            turn = math.remainder(b["heading"] - a["heading"], math.tau)
            b["heading"] = round(a["heading"] + turn, 3)
    frames[-1]["shots"] = []
    for pawn in frames[-1]["pawns"]:
        pawn["jumps"] = False
