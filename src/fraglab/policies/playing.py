"""Play any policy in one of the environments."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.wrappers import OrderEnforcing, PassiveEnvChecker

from fraglab.envs import TaskEnv
from fraglab.study.policy import Policy
from fraglab.study.recipes import build_task
from fraglab.support.arguments import checked_seed
from fraglab.support.errors import InputError
from fraglab.tasks import episodes

if TYPE_CHECKING:
    import pandas as pd


def evaluate(policy: Any, env: gymnasium.Env | str, seeds: Iterable[int]) -> pd.DataFrame:
    """Play one episode on each seed, and return a row for each with its `seed` and every score.

    Args:
        policy: A stored controller, a network's policy, or a function from observation to action.
            Any object with `act` will do too. If it has `reset`, that is called with each seed.
        env: One of fraglab's environments, with any wrappers, or its id.
        seeds: The episodes.
    """
    import pandas as pd  # Only this function needs it.

    env, listed = environment(env), checked_seeds(seeds)
    if runs_compiled(policy, env):
        # A copy plays, so that the caller's policy keeps what it remembers.
        task, agent = build_task(task_env(env).task_recipe), Policy(policy.recipe, None).agent
        scores = episodes.evaluate(task, agent, policy.genome[None], listed[None])[0]
        table = pd.DataFrame(scores.astype(float), columns=list(task.score_names))
    else:
        table = pd.DataFrame([play(policy, env, int(seed)) for seed in listed])
    table.insert(0, "seed", listed)
    return table


def play(policy: Any, env: gymnasium.Env, seed: int) -> dict[str, float]:
    """Step through one episode, and return its scores."""
    act = getattr(policy, "act", policy)
    if not callable(act):
        raise InputError(
            f"a policy is a controller or a function of the observation, not {policy!r}"
        )
    observation, info = env.reset(seed=seed)
    if hasattr(policy, "reset"):
        policy.reset(seed)
    decision = 0
    while True:
        where = f"in decision {decision} of the episode with seed {seed}"
        try:
            action = act(observation)
        except Exception as error:
            raise InputError(f"the policy raised {error!r} {where}") from error
        try:
            observation, _, terminated, truncated, info = env.step(action)
        except InputError as error:
            raise InputError(f"the policy gave a bad action {where}: {error}") from None
        if terminated or truncated:  # a wrapper may end the episode before the task does
            return info.get("scores") or task_env(env).scores()
        decision += 1


def runs_compiled(policy: Any, env: gymnasium.Env) -> bool:
    """Whether the policy is compiled and no wrapper stands between it and the task."""
    inner = env
    while isinstance(inner, OrderEnforcing | PassiveEnvChecker):
        inner = inner.env
    if not (isinstance(policy, Policy) and isinstance(inner, TaskEnv)):
        return False
    wanted = (policy.agent.n_observations, policy.agent.n_actions)
    if wanted != (given := sizes(inner)):
        raise InputError(
            f"this controller takes {wanted[0]} observations and gives {wanted[1]} actions, but "
            f"the environment has {given[0]} and {given[1]}; is it for another task?"
        )
    return True


def sizes(env: TaskEnv) -> tuple[int, int]:
    """How many numbers an observation and an action have."""
    observation, action = (
        space.shape or (1,) for space in (env.observation_space, env.action_space)
    )
    return observation[0], action[0]


def environment(env: gymnasium.Env | str) -> gymnasium.Env:
    """The environment itself, or a new one for an id."""
    try:
        made = gymnasium.make(env) if isinstance(env, str) else env
    except gymnasium.error.Error as error:
        raise InputError(f"there is no environment {env!r}: {error}") from None
    task_env(made)
    return made


def task_env(env: gymnasium.Env) -> TaskEnv:
    """Our environment inside any wrappers."""
    inner = getattr(env, "unwrapped", None)
    if not isinstance(inner, TaskEnv):
        raise InputError(f"env must be one of fraglab's, such as 'fraglab/Explore-v1', not {env!r}")
    return inner


def checked_seeds(seeds: Iterable[int]) -> np.ndarray:
    """A list of at least one seed, as the compiled core takes it."""
    if isinstance(seeds, str) or not isinstance(seeds, Iterable):
        raise InputError(f"seeds must list the episodes, as range(50) does, not {seeds!r}")
    listed = np.array([checked_seed(seed) for seed in seeds], np.uint64)
    if not len(listed):
        raise InputError("seeds is empty; give at least one")
    return listed
