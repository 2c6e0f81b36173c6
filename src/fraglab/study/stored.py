"""Load the controllers that a study stored, with the task and seeds that they were scored on."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from numbers import Real
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

from fraglab.agents.hierarchy import shapes
from fraglab.maps import Map
from fraglab.results import migrate
from fraglab.results.archive import DamagedArchiveError, open_archive
from fraglab.results.tables import PUBLISHED, study_file
from fraglab.study.conditions import Condition
from fraglab.study.controllers import RECIPE, entry_name
from fraglab.study.policy import PARTS, Policy
from fraglab.study.recipes import RAYS, Recipe, build_task, elman
from fraglab.support.compiled import require_fresh_core
from fraglab.support.errors import InputError
from fraglab.support.registration import environment_id

Labels = Mapping[str, Any]


class StoredController(Policy):
    """A champion, a member of a front, or DRE-Bot as it starts a game.

    Attributes:
        labels: Its condition, as in the tables.
        seeds: Its test episodes. Its scores in the tables are the means over these.
        note: Why it no longer gets those scores; empty if it does.
    """

    def __init__(self, condition: Condition, run: int, genome: np.ndarray | None) -> None:
        parameters = condition.parameters
        self.labels = condition.labels
        self.seeds: list[int] = condition.streams(run).test(parameters["test_episodes"]).tolist()
        self.task_recipe: Recipe = parameters["task"]
        self.note = migrate.controller_note(self.task_recipe)
        super().__init__(parameters["controller"], genome)
        self._begin(self.seeds[0])

    def environment(self, render_mode: str | None = None) -> gymnasium.Env:
        """The Gymnasium environment with the map and settings that it was scored on."""
        recipe = self.task_recipe
        name = environment_id(recipe["kind"])
        return gymnasium.make(name, render_mode=render_mode, recipe=recipe)

    @property
    def selector(self) -> np.ndarray:
        """The genome of a hierarchy's selector, as `fraglab.Hierarchy` takes it."""
        return self._genomes()[0]

    @property
    def parts(self) -> dict[str, Policy]:
        """A hierarchy's own `explorer`, `follower` and `shooter`, as new policies."""
        parts, genomes = {}, self._genomes()[1:]
        sizes = shapes(self.recipe["slices"], self.recipe.get("hidden"))
        for (role, name), genome in zip(PARTS.items(), genomes, strict=True):
            inputs, hidden, outputs = sizes[name]
            recipe = elman(inputs - 1, hidden, outputs)
            if role == "follower" and self.recipe.get("radians"):
                recipe["angle_input"] = RAYS
            parts[role] = Policy(recipe, genome)
        return parts

    def _genomes(self) -> list[np.ndarray]:
        if self.recipe["kind"] != "hierarchy":
            raise InputError(
                "only a hierarchy has parts and a selector; load one with "
                'load_controller("deathmatch", controller="hierarchical")'
            )
        return np.split(self.genome.copy(), np.cumsum(self.agent.part_sizes)[:-1])

    def task(self) -> Any:
        """A new compiled task like the one that it was scored on."""
        return build_task(self.task_recipe)

    @property
    def map(self) -> Map:
        """That task's map, with the items as they were played."""
        return Map.model_validate(self.task_recipe["map"])


def load_controller(
    experiment: str,
    run: int = 0,
    member: int = 0,
    study: str | Path = PUBLISHED,
    **labels: str | float,
) -> StoredController:
    """Load the controller behind one row of a study's tables.

    Args:
        experiment: `exploration`, `path_following`, `shooting`, `deathmatch` or `sarsa`.
        run: The run's number.
        member: The member of a front; 0 is the most damaging on the selection seeds.
        study: A study's name under `results/`, or its folder. The default is the published one.
        labels: Enough of the row's other columns to tell its condition from the rest: `map`,
            `forget`, `controller`, `policy`, `gamma` and `lambda_`.
    """
    require_fresh_core()
    with _controllers(experiment, study) as (conditions, archive):
        condition = _matching(conditions, labels)
        run = _index("run", run, condition.runs)
        genomes = archive.get(entry_name(condition, run), [None])
    controller = StoredController(condition, run, genomes[_index("member", member, len(genomes))])
    if controller.note:
        warnings.warn(controller.note, stacklevel=2)
    return controller


def stored_conditions(experiment: str, study: str | Path = PUBLISHED) -> list[Labels]:
    """The labels of each condition that has stored controllers."""
    with _controllers(experiment, study) as (conditions, _):
        return [condition.labels for condition in conditions]


@contextmanager
def _controllers(experiment: str, study: str | Path) -> Iterator[tuple[list[Condition], Any]]:
    path = study_file(study, "controllers", experiment, ".npz")
    try:
        with open_archive(path) as archive:
            names = [name for name in archive if name.endswith(f"/{RECIPE}")]
            recipes = [migrate.controller(json.loads(archive[name].item()), path) for name in names]
            yield [Condition(experiment, **recipe) for recipe in recipes], archive
    except DamagedArchiveError as error:
        raise InputError(f"{path}: {error}; delete it and build the study again") from None


def _matching(conditions: list[Condition], labels: Labels) -> Condition:
    wanted = {name.removesuffix("_"): value for name, value in labels.items()}
    found = [
        condition
        for condition in conditions
        if all(condition.labels.get(name) == value for name, value in wanted.items())
    ]
    if len(found) == 1:
        return found[0]
    experiment = conditions[0].experiment
    problem = "several conditions" if found else "no condition"
    choices = "; ".join(as_keywords(condition.labels) for condition in found or conditions)
    raise InputError(
        f"{experiment} has {problem} with {as_keywords(wanted)}; give one of: {choices}"
    )


def as_keywords(labels: Labels) -> str:
    """Labels as a user would type them in a call."""
    pairs = (f"{name}{'_' * (name == 'lambda')}={value!r}" for name, value in labels.items())
    return ", ".join(pairs) or "no labels"


def _index(what: str, index: int, count: int) -> int:
    """A whole float will do, since a row of a data frame holds its numbers as floats."""
    if not isinstance(index, Real) or index not in range(count):
        raise InputError(f"there is no {what} {index!r}; give a whole number from 0 to {count - 1}")
    return int(index)
