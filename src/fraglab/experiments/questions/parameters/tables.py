"""How far the main study's policies agree."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pandas as pd

from fraglab.agents.modes import MODES
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.results.columns import Column, Table
from fraglab.settings import Study
from fraglab.stats.intervals import ratio
from fraglab.study.conditions import Arrays
from fraglab.study.rows import Chunks, Runs, Source
from fraglab.study.variants import cut

TABLES = {
    "question_agreement": Table(
        "questions",
        "How far learned policies agree, for each disjoint pair of the grid's runs. Agreement is "
        "the share of decisions, in states that both games visited, with the same best action.",
        (
            Column("mode", "", "danger, replenish or explore"),
            Column("pair", "", "Number of the pair of runs, from 0"),
            Column("within", "share", "Mean agreement of two games of one cell"),
            Column("between", "share", "Mean agreement of two games of different cells"),
        ),
    ),
}


def agreement(grid_runs: Iterable[Sequence[Arrays]]) -> Chunks:
    """Compare the policies of each disjoint pair of runs. A run is one game of every cell."""
    remaining = iter(grid_runs)
    for pair, runs in enumerate(zip(remaining, remaining, strict=False)):
        (first, first_visits), (second, second_visits) = map(_policies, runs)
        # From here on the axes are (cell of the first run, cell of the second, state).
        a, b = first_visits[:, None], second_visits[None]
        weights = np.where((a > 0) & (b > 0), a + b, 0)
        agreed = weights * (first[:, None] == second[None])
        same_cell, rows = np.eye(len(first), dtype=bool), []
        for mode in MODES:
            states = slice(mode.first_state, mode.first_state + mode.n_states)
            shares = ratio(agreed[..., states].sum(axis=2), weights[..., states].sum(axis=2))
            within, between = (pd.Series(shares[cells]).mean() for cells in (same_cell, ~same_cell))
            rows.append({"mode": mode.name, "pair": pair, "within": within, "between": between})
        yield "question_agreement", pd.DataFrame(rows)


def _policies(games: Sequence[Arrays]) -> tuple[np.ndarray, np.ndarray]:
    """The best-valued tried action, and the decisions made, by (game, state)."""
    q, visits = (np.array([game[name] for game in games]) for name in ("q", "visits"))
    return np.where(visits > 0, q, -np.inf).argmax(axis=2), visits.sum(axis=2)


def sources(study: Study) -> list[Source]:
    first, *others = (c for c in sarsa.conditions(cut(study)) if c.labels["policy"] == "sarsa")
    return [Source(first, lambda _, *cells: agreement(_by_run(cells)), tuple(others))]


def _by_run(cells: Iterable[Runs]) -> Iterator[list[Arrays]]:
    return ([game for _, game in run] for run in zip(*cells, strict=True))
