"""The replay of any policy."""

import copy
from os import PathLike
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from fraglab.policies.playing import environment, play, runs_compiled, task_env
from fraglab.replay.episode import Episode
from fraglab.replay.saving import check_suffix, save
from fraglab.support.arguments import checked_seed
from fraglab.support.errors import InputError


class _Repeater:
    """Stands in for a compiled controller by giving a played episode's actions again."""

    def __init__(self, actions: list[list[float]]) -> None:
        self._actions = actions

    def reset(self, seed: int) -> None:
        self._left = iter(self._actions)

    def act(self, observation: np.ndarray) -> np.ndarray | None:
        action = next(self._left, None)
        return None if action is None else np.nan_to_num(np.array(action, np.float32))


def save_replay(
    policy: Any, env: gymnasium.Env | str, seed: int, path: str | PathLike[str]
) -> Path:
    """Play the episode of a seed, write it as a page (`.html`) or a GIF, and return the path.

    `policy` and `env` are as for `evaluate`. A GIF shows the first 15 game seconds.
    """
    if not isinstance(path, str | PathLike):
        raise InputError(f"path must name a .html or .gif file, not {path!r}")
    env, seed, path = environment(env), checked_seed(seed), Path(path)
    check_suffix(path)
    compiled = runs_compiled(policy, env)
    policy = copy.deepcopy(policy) if compiled else policy
    scores, inner = play(policy, env, seed), task_env(env)
    # A user's function may draw random numbers, so it plays once and its actions are repeated.
    agent = policy.agent if compiled else _Repeater(inner.actions)
    task = inner.task_recipe
    title = f"{type(inner).__name__.removesuffix('Env')} on {task['map']['name']}"
    name = getattr(policy, "__name__", type(policy).__name__)
    note = getattr(policy, "note", "") if compiled else ""
    save(Episode(task, agent, seed, scores, title, f"{name}, seed {seed}", note=note), path)
    return path
