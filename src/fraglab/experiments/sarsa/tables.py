"""The rows that DRE-Bot's games give."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from fraglab.agents.modes import MODES
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.controllers import recipe_entry
from fraglab.study.games import against
from fraglab.study.rows import Chunks, Runs, ratio, single_values

_ROWS_A_CHUNK = 500
_LIFE = ("kills", "reward", "seconds")


def tabulate(condition: Condition, runs: Runs) -> Chunks:
    parameters = condition.parameters
    labels = {"gamma": np.nan, "lambda": np.nan, **condition.labels}
    curve, policy = LearningCurve(parameters["task"]["deaths"]), Policy()
    rows: list[dict[str, Any]] = []
    for count, (run, arrays) in enumerate(runs):
        if count == 0:
            skill = int(arrays["opponent_skill"])
            yield recipe_entry(
                condition, against(parameters["task"], parameters["opponents"], skill)
            )
        if len(rows) == _ROWS_A_CHUNK:
            yield "sarsa_games", _games(pd.DataFrame(rows))
            rows = []
        seconds = arrays["lives"][:, _LIFE.index("seconds")]
        life_length = seconds.mean(dtype=np.float64) if len(seconds) else np.nan
        rows.append({**labels, "run": run, **single_values(arrays), "life_length": life_length})
        curve.add(arrays)
        policy.add(arrays)
    yield "sarsa_games", _games(pd.DataFrame(rows))
    yield "sarsa_curves", curve.rows(labels)
    if labels["policy"] != "random":
        yield "sarsa_policies", policy.rows(labels)


def calibration(condition: Condition, runs: Runs) -> Chunks:
    for _, arrays in runs:
        skill, game = np.indices(arrays["kills"].shape).reshape(2, -1)
        scores = pd.DataFrame({name: value.ravel() for name, value in arrays.items() if value.ndim})
        chosen = skill == arrays["skill"]
        yield "sarsa_calibration", _games(scores).assign(skill=skill, run=game, chosen=chosen)


def lambda_check(condition: Condition, runs: Runs) -> Chunks:
    for run, arrays in runs:
        columns = {"run": run, "lambda": condition.parameters["lambda"], **arrays}
        yield "sarsa_lambda_check", _games(pd.DataFrame(columns))


def _games(scores: pd.DataFrame) -> pd.DataFrame:
    games = scores.astype({"kills": int, "deaths": int, "suicides": int, "capped": bool})
    return games.assign(kill_death_difference=games["kills"] - games["deaths"])


class LearningCurve:
    """The mean and deviation of each life over games, updated game by game to save memory."""

    def __init__(self, deaths: int) -> None:
        self._games = np.zeros((deaths, 1), np.int64)
        self._means = np.zeros((deaths, len(_LIFE)))
        self._squares = np.zeros((deaths, len(_LIFE)))

    def add(self, game: Arrays) -> None:
        """Welford's update. A capped game has fewer lives."""
        lives = game["lives"]
        lived = slice(len(lives))
        self._games[lived] += 1
        step = lives - self._means[lived]
        self._means[lived] += step / self._games[lived]
        self._squares[lived] += step * (lives - self._means[lived])

    def rows(self, labels: Mapping[str, Any]) -> pd.DataFrame:
        deviations = np.sqrt(ratio(self._squares, self._games - 1))
        rows = pd.DataFrame(
            {
                **labels,
                "life": np.arange(len(self._games)) + 1,
                "games": self._games[:, 0],
                **{name: self._means[:, i] for i, name in enumerate(_LIFE)},
                **{f"{name}_sd": deviations[:, i] for i, name in enumerate(_LIFE)},
            }
        )
        return rows[rows["games"] > 0]


class Policy:
    """What the games of one cell learned in each state that they visited."""

    def __init__(self) -> None:
        shape = (sum(mode.n_states for mode in MODES), max(len(mode.actions) for mode in MODES))
        self._total = 0
        self._games = np.zeros((shape[0], 1), np.int64)
        self._q, self._visits, self._greedy = np.zeros((3, *shape))

    def add(self, game: Arrays) -> None:
        """An action never taken is not called greedy: its value is still the starting zero."""
        taken = game["visits"] > 0
        values = np.where(taken, game["q"], -np.inf)
        best = taken & (values == values.max(axis=1, keepdims=True))
        self._total += 1
        self._games += taken.any(axis=1, keepdims=True)
        self._q += game["q"]
        self._visits += game["visits"]
        self._greedy += ratio(best, best.sum(axis=1, keepdims=True), 0.0)

    def rows(self, labels: Mapping[str, Any]) -> pd.DataFrame:
        return pd.DataFrame(
            {
                **labels,
                "mode": mode.name,
                "state": state,
                "action": name,
                "games": games,
                "q": self._q[row, column] / games,
                "visits": self._visits[row, column] / self._total,
                "greedy_share": self._greedy[row, column] / games,
            }
            for mode in MODES
            for state in range(mode.n_states)
            for row in [mode.first_state + state]
            if (games := self._games[row, 0])
            for column, (name, _) in enumerate(mode.actions)
        )
