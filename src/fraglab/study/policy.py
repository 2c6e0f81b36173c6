"""Our policies, which act, reset and can be copied, and the player that drives any policy.

A policy has a memory, and a user's function may call one without our knowing. So while a `Player`
is asking for an action, each of our policies answers through a twin that belongs to that player's
episode. No memory then passes between episodes, threads or opponents, and the user's own policy
stays as it was.
"""

from __future__ import annotations

import copy
import inspect
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from fraglab.study.recipes import Recipe, build_controller
from fraglab.support.arguments import checked_seed
from fraglab.support.errors import InputError
from fraglab.support.turns import Turns

# A hierarchy's parts, in the order of its genome, with the core's names for them.
PARTS = {"explorer": "explore", "follower": "follow", "shooter": "shoot"}

# The seed and the twins of the episode whose player is asking for an action.
_EPISODE: ContextVar[tuple[int, dict[Any, Any]] | None] = ContextVar("episode", default=None)


class PolicyWithMemory(ABC):
    """It remembers the episode so far, so call `reset` before each. Calling it is `act`."""

    n_observations: int

    def __init__(self) -> None:
        self._turns, self._made_in = Turns("policy"), _EPISODE.get()
        self._build()

    def reset(self, seed: int = 0) -> None:
        """Start an episode. DRE-Bot forgets what it learned, and explores by this seed."""
        playing = self.playing()
        with playing._turns.lock:
            playing._begin(checked_seed(seed))
            playing._turns.begin()

    def act(self, observation: ArrayLike) -> Any:
        """The action for an observation of its environment. DRE-Bot also learns from it."""
        playing = self.playing() if _EPISODE.get() else self
        with playing._turns.lock:
            if playing._turns.displaced:
                playing._turns.check()
            return playing._decide(observation)

    def __call__(self, observation: ArrayLike) -> Any:
        return self.act(observation)

    def twin(self) -> Self:
        """The same policy with a new memory."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        PolicyWithMemory.__init__(twin)
        return twin

    def playing(self) -> Self:
        """The policy that holds the memory now: this one, or its twin in a player's episode."""
        episode = _EPISODE.get()
        if episode is None or episode is self._made_in:
            return self
        seed, twins = episode
        if self not in twins:
            twins[self] = self.twin()
            twins[self]._begin(seed)
        return twins[self]

    def __getstate__(self) -> dict[str, Any]:
        _, twins = _EPISODE.get() or (0, {})
        return vars(twins.get(self, self)) | {"_made_in": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _turns=Turns("policy"), _made_in=_EPISODE.get())

    def _bad_observation(self, observation: ArrayLike) -> InputError:
        return InputError(
            f"an observation is {self.n_observations} finite numbers, not {observation!r}"
        )

    @property
    @abstractmethod
    def active(self) -> int | None:
        """The part that gave the last action, if it is a hierarchy."""

    @abstractmethod
    def _build(self) -> None:
        """Make everything that changes during an episode anew."""

    @abstractmethod
    def _begin(self, seed: int) -> None: ...

    @abstractmethod
    def _decide(self, observation: ArrayLike) -> Any: ...


class Policy(PolicyWithMemory):
    """A compiled controller with its weights. Without a genome they are all zero."""

    def __init__(self, recipe: Recipe, genome: np.ndarray | None) -> None:
        self.recipe = recipe
        if genome is None:
            genome = np.zeros(build_controller(recipe).n_weights, np.float32)
        self.genome = genome
        super().__init__()

    @property
    def active(self) -> int | None:
        return getattr(self.agent, "active", None)

    def _build(self) -> None:
        self.agent = build_controller(self.recipe)
        self.agent.load(self.genome)
        self.n_observations = self.agent.n_observations

    def _begin(self, seed: int) -> None:
        self.agent.reset(seed)

    def _decide(self, observation: ArrayLike) -> Any:
        if type(observation) is not np.ndarray and np.ma.is_masked(observation):
            raise self._bad_observation(observation)
        try:
            action = self.agent.act(observation)
        except (TypeError, ValueError):
            raise self._bad_observation(observation) from None
        return np.int64(action[0]) if self.recipe["kind"] == "dre_bot" else action

    def __getstate__(self) -> dict[str, Any]:
        state = super().__getstate__()
        return state | {"agent": [bytes(view) for view in state["agent"].memory()]}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._build()
        for view, content in zip(self.agent.memory(), state["agent"], strict=True):
            view[:] = content


def whole_policy(policy: Any) -> Any:
    """The object behind `bot.act`, which has the `reset` that belongs to it."""
    if not inspect.ismethod(policy):
        return policy
    owner = policy.__self__
    ways = [getattr(owner, "act", None)]
    if callable(owner) and (ways == [None] or isinstance(owner, PolicyWithMemory)):
        ways.append(owner.__call__)
    return owner if policy in ways else policy


def compiled(policy: Any) -> Policy | None:
    """The policy itself, if the core can play it without Python."""
    policy = whole_policy(policy)
    unchanged = isinstance(policy, Policy) and getattr(policy.act, "__func__", None) is Policy.act
    return policy if unchanged else None


class Player:
    """Drives any policy: ours, a function, or an object with `act` and perhaps `reset`.

    `role` is what an error calls it.
    """

    def __init__(self, policy: Any, role: str = "the policy") -> None:
        self.policy, self.role = whole_policy(policy), role
        if isinstance(policy, type) or not callable(getattr(self.policy, "act", self.policy)):
            raise InputError(
                f"{role} must be a stored controller, a function of the observation, an object "
                "with `act`, or what `policy(genome)` of a Network or a Hierarchy gives, not "
                + textwrap.shorten(repr(policy), 60)
            )
        self._episode: tuple[int, dict[Any, Any]] = (0, {})
        self._decisions = self._episode_seed = 0

    @property
    def where(self) -> str:
        """The last decision, for an error's message."""
        moment = f"in decision {self._decisions - 1}" if self._decisions else "at the reset"
        return f"{moment} of the episode with seed {self._episode_seed}"

    @property
    def active(self) -> int | None:
        """The part that gave the last action, if the policy is a hierarchy or calls just one."""
        parts = [twin.active for twin in self._episode[1].values() if twin.active is not None]
        return parts[0] if len(parts) == 1 else None

    def reset(self, seed: int, episode_seed: int | None = None) -> None:
        """Start an episode. Give the episode's seed too if the policy gets another."""
        self._episode, self._decisions = (seed, {}), 0
        self._episode_seed = seed if episode_seed is None else episode_seed
        if hasattr(self.policy, "reset"):
            self._call(_reset, self.policy.reset, seed)

    def act(self, observation: Any) -> Any:
        self._decisions += 1
        return self._call(getattr(self.policy, "act", self.policy), observation)

    def _call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        token = _EPISODE.set(self._episode)
        try:
            return function(*arguments)
        except Exception as error:
            if isinstance(error, InputError) and str(error).endswith(self.where):
                raise  # a part of this policy is named already
            raise InputError(f"{self.role} raised {error!r} {self.where}") from error
        finally:
            _EPISODE.reset(token)

    def __deepcopy__(self, memo: dict[int, Any]) -> Player:
        # A function is not copied, so it goes on calling the policies that it called before.
        other = copy.copy(self)
        other.policy = copy.deepcopy(self.policy, memo)
        seed, twins = self._episode
        other._episode = seed, {memo.get(id(k), k): copy.deepcopy(v) for k, v in twins.items()}
        return other


def _reset(reset: Callable[..., Any], seed: int) -> None:
    """Give the seed to a `reset` that asks for one, by name or by needing an argument."""
    try:
        parameters = list(inspect.signature(reset).parameters.values())
    except ValueError:  # a compiled method need not show its parameters
        reset(seed)
        return
    named = [each for each in parameters if "seed" in each.name]
    needed = [p for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD]
    if not (named or needed):
        reset()
    elif named and named[0].kind is not named[0].POSITIONAL_ONLY:
        reset(**{named[0].name: seed})
    else:
        reset(seed)
