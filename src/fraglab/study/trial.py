"""Scoring genomes within one run of evolution."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.evolve.genes import Segment, mutate, random_genomes
from fraglab.portable.rng import Generator
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.recipes import Recipe, build_controller, build_task
from fraglab.tasks.episodes import evaluate

if TYPE_CHECKING:
    from fraglab.settings import Study


def trial_parameters(study: Study, task: Recipe, controller: Recipe) -> dict[str, Any]:
    """The parameters that a `Trial` reads."""
    evolution = study.evolution
    weights = (
        {"spread": evolution.lstm_init, "noise": "cauchy", "scale": evolution.lstm_mutation}
        if controller["kind"] == "hierarchy"
        else {"spread": evolution.elman_init, "noise": "normal", "scale": evolution.elman_mutation}
    )
    scoring = {"rescore_parents", "select_episodes", "test_episodes"}
    own_episodes = study.shooting.episodes if task["kind"] == "shoot" else None
    return {
        "seed": study.seed,
        "task": task,
        "controller": controller,
        "weights": weights,
        "episodes": own_episodes or evolution.episodes,
        **evolution.model_dump(include=scoring),
    }


def episode_mean(scores: np.ndarray) -> np.ndarray:
    """Average (genome, episode, score) over episodes, adding in one fixed order."""
    return np.cumsum(scores, axis=1, dtype=np.float64)[:, -1] / scores.shape[1]


class Trial:
    """One run's task and controller, with its three streams of episodes.

    Its methods take the evolved weights only, one genome a row. The `frozen` weights are put
    behind each, and `genes` describes the evolved ones if they are not those of one network.
    """

    def __init__(
        self,
        condition: Condition,
        run: int,
        frozen: np.ndarray | None = None,
        genes: Sequence[Segment] | None = None,
    ) -> None:
        parameters = condition.parameters
        self.task = build_task(parameters["task"])
        self.controller = build_controller(parameters["controller"])
        self.names: tuple[str, ...] = tuple(self.task.score_names)
        self.streams = condition.streams(run)
        self.rescore_parents: bool = parameters["rescore_parents"]
        self._frozen = np.empty(0, np.float32) if frozen is None else frozen
        evolved = self.controller.n_weights - len(self._frozen)
        self._genes = genes or [Segment(evolved, **parameters["weights"])]
        self.mutate = partial(mutate, self._genes)
        self._episodes = parameters["episodes"]
        self._train = self.streams.generator("train")
        self._select = self.streams.select(parameters["select_episodes"])
        self._test = self.streams.test(parameters["test_episodes"])
        self._tested: dict[bytes, np.ndarray] = {}
        self._trained = self._selected = 0

    def random_genomes(self, count: int) -> np.ndarray:
        """A first population."""
        return random_genomes(self._genes, count, self.streams.generator("first"))

    def train(self, genomes: np.ndarray) -> np.ndarray:
        """Mean training scores, by (genome, score)."""
        self._trained += len(genomes) * self._episodes
        return self.fresh(genomes, self._episodes, self._train)

    def fresh(self, genomes: np.ndarray, episodes: int, stream: Generator) -> np.ndarray:
        """Mean scores on a stream's next episodes, of which each genome gets its own (R9)."""
        seeds = stream.seeds(len(genomes) * episodes).reshape(len(genomes), episodes)
        return episode_mean(evaluate(self.task, self.controller, self.complete(genomes), seeds))

    def select(self, genomes: np.ndarray, *, counted: bool = True) -> np.ndarray:
        """Selection scores, by (genome, episode, score). Only `counted` ones enter the costs."""
        self._selected += counted * len(genomes) * len(self._select)
        return self._play(self.complete(genomes), self._select)

    def test(self, genomes: np.ndarray) -> np.ndarray:
        """Test scores, by (genome, episode, score)."""
        return self._play(self.complete(genomes), self._test)

    def test_mean(self, genome: np.ndarray) -> np.ndarray:
        """One genome's mean test scores. A leader lasts many generations, and is tested once."""
        key = genome.tobytes()
        if key not in self._tested:
            self._tested[key] = episode_mean(self.test(genome[None]))[0]
        return self._tested[key]

    def standing_still(self) -> np.ndarray:
        """Mean test scores with all weights zero, which never moves, turns or fires."""
        zeros = np.zeros((1, self.controller.n_weights), np.float32)
        return episode_mean(self._play(zeros, self._test))[0]

    def complete(self, genomes: np.ndarray) -> np.ndarray:
        """Whole genomes, as the controller loads them."""
        if not len(self._frozen):
            return np.ascontiguousarray(genomes)
        return np.hstack([genomes, np.tile(self._frozen, (len(genomes), 1))])

    def costs(self) -> Arrays:
        """The decisions simulated so far to train and to select. Tests guide nothing."""
        return {
            "train_decisions": np.array(self._trained * self.task.n_decisions, np.int64),
            "select_decisions": np.array(self._selected * self.task.n_decisions, np.int64),
        }

    def named(self, prefix: str, scores: np.ndarray, names: Sequence[str] = ()) -> Arrays:
        """Split the last axis into arrays called PREFIX_NAME: the task's scores, or `names`."""
        return {f"{prefix}_{name}": scores[..., i] for i, name in enumerate(names or self.names)}

    def _play(self, genomes: np.ndarray, seeds: np.ndarray) -> np.ndarray:
        return evaluate(self.task, self.controller, genomes, np.tile(seeds, (len(genomes), 1)))
