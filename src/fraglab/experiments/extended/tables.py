"""The run tables of the open questions."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from fraglab.agents.modes import MODES
from fraglab.experiments.extended.fair_budget import decisions_used
from fraglab.experiments.extended.round_robin import PLAYERS
from fraglab.experiments.sarsa import tables as sarsa
from fraglab.study.front_tables import front_members
from fraglab.study.rows import ratio

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from fraglab.study.conditions import Arrays, Condition
    from fraglab.study.rows import Chunks, Runs


def fronts(condition: Condition, runs: Runs) -> Chunks:
    for run, arrays in runs:
        seconds = condition.parameters["task"]["seconds"]
        labels = {**condition.labels, "run": run, "match_seconds": seconds}
        costs = {"generations": arrays["checkpoints"][-1], "decisions": decisions_used(arrays)}
        yield "question_fronts", front_members(labels | costs, arrays)


fair_budget = unfreezing = fronts


def retests(condition: Condition, runs: Runs) -> Chunks:
    for run, arrays in runs:
        columns = {**condition.labels, "case": condition.parameters["cases"], "run": run}
        yield "question_retests", pd.DataFrame(columns | arrays)


def grids(condition: Condition, runs: Runs) -> Chunks:
    cells = pd.DataFrame(condition.parameters["cells"]).assign(**condition.labels)
    for run, arrays in runs:
        games = cells.assign(run=run, **arrays)
        yield "question_games", games.astype({"kills": int, "deaths": int, "capped": bool})


def rates(condition: Condition, runs: Runs) -> Chunks:
    learner = condition.parameters["controller"]
    for name, games in sarsa.tabulate(condition, runs):
        if name == "sarsa_games" and isinstance(games, pd.DataFrame):
            yield "question_rates", games.assign(alpha=learner["alpha"], epsilon=learner["epsilon"])


def round_robin(condition: Condition, runs: Runs) -> Chunks:
    a, b = np.nonzero(~np.eye(len(PLAYERS), dtype=bool))
    names = {"player": np.array(PLAYERS)[a], "opponent": np.array(PLAYERS)[b]}
    for run, arrays in runs:
        kills = {"kills": arrays["kills"][a, b], "opponent_kills": arrays["kills"][b, a]}
        yield "question_duels", pd.DataFrame({**names, "run": run, **kills})


def policies(grid_runs: Iterable[Sequence[Arrays]]) -> Chunks:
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
