"""What an experiment is: conditions, each repeated for a number of independently seeded runs."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from fraglab.portable.rng import Generator
from fraglab.portable.seeds import derive_seed
from fraglab.support.files import fingerprint

Arrays = dict[str, np.ndarray]
Upstream = Mapping[str, Mapping[str, np.ndarray]]


@dataclass(frozen=True)
class Condition:
    """One cell of an experiment.

    Attributes:
        experiment: Its kind of run, by which `registry` finds the module that simulates it.
        labels: What tells it from the experiment's other conditions; columns of its tables.
        parameters: Plain JSON data: the study's `seed` and all else that affects a run, but
            nothing more, so that a changed setting recomputes only what it must.
        runs: How many runs there are, numbered from 0.
        upstream: The conditions whose results a run is given, by role.
    """

    experiment: str
    labels: dict[str, str | int | float]
    parameters: dict[str, Any]
    runs: int
    upstream: dict[str, Condition] = field(default_factory=dict)

    def upstream_run(self, role: str, run: int) -> int:
        """The upstream run with the same number as `run`, or run 0 if there is only one."""
        return run % self.upstream[role].runs

    def streams(self, run: int) -> Streams:
        """A run's randomness. No other setting enters it, so adding runs changes none."""
        labels = [part for pair in sorted(self.labels.items()) for part in pair]
        return Streams(derive_seed(self.parameters["seed"], self.experiment, *labels, run))


@dataclass(frozen=True)
class Streams:
    """The independent random streams of one run.

    Episodes come from three that never mix: `train` drives evolution, `select` picks champions
    and front members, and `test` gives every reported score.
    """

    seed: int

    def generator(self, *name: str) -> Generator:
        """The stream of this name, from its start."""
        return Generator(derive_seed(self.seed, *name))

    def select(self, episodes: int) -> np.ndarray:
        """The selection episodes' seeds, which all candidates of a run share."""
        return self.generator("select").seeds(episodes)

    def test(self, episodes: int) -> np.ndarray:
        """The test episodes' seeds, which all controllers of a run share."""
        return self.generator("test").seeds(episodes)


# Planning asks for each identity hundreds of times, and a condition's dicts rule out `cache`.
# Holding the condition keeps its `id` from being reused.
_identities: dict[int, tuple[Condition, str]] = {}


def identity(condition: Condition) -> str:
    """Name what a condition asks for, whichever version of the code answers.

    `runs` is left out, so that adding runs keeps the earlier ones.
    """
    if id(condition) not in _identities:
        upstream = {role: identity(other) for role, other in condition.upstream.items()}
        asked = [condition.experiment, condition.labels, condition.parameters, upstream]
        _identities[id(condition)] = condition, fingerprint(asked)
    return _identities[id(condition)][1]
