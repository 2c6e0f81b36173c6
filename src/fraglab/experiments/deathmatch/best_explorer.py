"""The explorer of a hierarchy: the best of several exploration runs that are made for it (R13)."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from fraglab.experiments.exploration import runs as exploration
from fraglab.study.champions import champion_alone
from fraglab.study.conditions import Arrays, Condition, Upstream
from fraglab.study.trial import Trial, episode_mean

if TYPE_CHECKING:
    from fraglab.settings import Study


def source(study: Study, runs: int) -> Condition:
    """The condition whose run i gives hierarchy i its explorer."""
    section = study.deathmatch
    single = exploration.condition(study, section.map, section.forget, runs)
    if section.explorer_runs == 1:
        return single
    # These runs draw no curves, so they need not go on past the stopping rule.
    parameters = single.parameters | {"candidates": section.explorer_runs, "min_generations": 0}
    return replace(single, experiment="best_explorer", parameters=parameters)


def conditions(study: Study) -> list[Condition]:
    """That condition, if the study evolves a selector and there is a choice to make."""
    section = study.deathmatch
    chooses = section.explorer_runs > 1 and set(section.controllers) != {"monolithic"}
    return [source(study, section.runs)] if chooses else []


def simulate(condition: Condition, run: int, upstream: Upstream) -> Arrays:
    """Evolve each candidate on its own seeds, and compare them all on this run's.

    Returns:
        genomes, chosen: The best candidate as one row, and its number.
        select_SCORE, test_SCORE: The mean scores, by candidate.
        train_decisions, select_decisions: What all the candidates and the choice cost.
    """
    candidates = [
        champion_alone(replace(condition, labels=condition.labels | {"candidate": number}), run)
        for number in range(condition.parameters["candidates"])
    ]
    genomes = np.concatenate([candidate["genomes"] for candidate in candidates])
    trial = Trial(condition, run)
    selection = episode_mean(trial.select(genomes))
    chosen = np.argmax(selection[:, trial.names.index("fitness")])
    return {
        "genomes": genomes[[chosen]],
        "chosen": np.array(chosen, np.int64),
        **trial.named("select", selection),
        **trial.named("test", episode_mean(trial.test(genomes))),
        **{
            name: np.array(own + sum(candidate[name] for candidate in candidates))
            for name, own in trial.costs().items()
        },
    }
