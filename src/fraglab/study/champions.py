"""One run of the evolution strategy, as exploration and path following make it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from fraglab.evolve.strategy import EvolutionStrategy
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.trial import Trial, episode_mean

if TYPE_CHECKING:
    from fraglab.settings.sections import Strategy


def strategy_parameters(section: Strategy) -> dict[str, Any]:
    """The parameters that `evolve_champion` reads, beyond the trial's."""
    return section.model_dump(include={"parents", "patience", "min_generations", "max_generations"})


def evolve_champion(condition: Condition, run: int) -> Arrays:
    """Evolve the task's `fitness`.

    The champion is picked among the parents at the stopping rule, or at `max_generations` if the
    rule is never met. The run goes on to `min_generations` only to complete its curves.

    Returns:
        genomes: The champion, as one row.
        generations, capped, train_decisions, select_decisions: When and at what cost it came.
        train_fitness, select_SCORE, test_SCORE: Its scores, the last two by episode.
        best_train_fitness, mean_train_fitness, leader_test_SCORE: The curves, by generation.
        still_test_SCORE: The means of a bot that stands still.
    """
    budget = condition.parameters
    trial = Trial(condition, run)
    champion: Arrays = {}
    training, leader = [], []
    for strategy in _generations(trial, budget["parents"]):
        training.append(strategy.scores)
        leader.append(trial.test_mean(strategy.genomes[0]))
        champion = champion or _champion_if_stopped(trial, strategy, budget)
        if champion and strategy.generation >= budget["min_generations"]:
            break
    history = np.array(training)
    return {
        **champion,
        "best_train_fitness": history[:, 0],
        "mean_train_fitness": episode_mean(history),
        **trial.named("leader_test", np.array(leader)),
        **trial.named("still_test", trial.standing_still()),
    }


def champion_alone(condition: Condition, run: int) -> Arrays:
    """The champion that `evolve_champion` gives, without the curves and baselines."""
    budget, trial = condition.parameters, Trial(condition, run)
    generations = _generations(trial, budget["parents"])
    return next(filter(None, (_champion_if_stopped(trial, each, budget) for each in generations)))


def _generations(trial: Trial, parents: int) -> Iterator[EvolutionStrategy]:
    """Yield the strategy after each generation, from generation 0 on and without end."""
    strategy = EvolutionStrategy(
        trial.random_genomes(parents),
        trial.mutate,
        trial.streams.generator("variation"),
        trial.rescore_parents,
    )
    while True:
        strategy.tell(trial.train(strategy.ask())[:, trial.names.index("fitness")])
        yield strategy


def _champion_if_stopped(
    trial: Trial, strategy: EvolutionStrategy, budget: dict[str, Any]
) -> Arrays:
    stalled = strategy.stalled >= budget["patience"]
    if not stalled and strategy.generation < budget["max_generations"]:
        return {}
    selection = trial.select(strategy.genomes)
    best = np.argmax(episode_mean(selection)[:, trial.names.index("fitness")])
    genomes = strategy.genomes[[best]]
    return {
        "genomes": genomes,
        "generations": np.array(strategy.generation, np.int64),
        "capped": np.array(not stalled),
        "train_fitness": np.array(strategy.scores[best]),
        **trial.named("select", selection[best]),
        **trial.named("test", trial.test(genomes)[0]),
        **trial.costs(),
    }
