"""The second paper's tables VIII to XI: its games and ours, in its layout."""

import math
from collections.abc import Iterator

import pandas as pd

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import count_capped
from fraglab.plotting.numbers import number
from fraglab.stats.intervals import mean_interval
from fraglab.study.results import Results

# Each score with its heading in the paper, and its decimals in one game.
_SCORES = {
    "average_reward": ("Average reward", 2),
    "total_reward": ("Total reward", 2),
    "kill_death_difference": ("K-D difference", 0),
}
_ABSENT = "–"
_HEADINGS = [heading for heading, _ in _SCORES.values()]


def grid(results: Results, score: str) -> pd.DataFrame:
    """Tables VIII and IX. A cell that only one side has is a dash on the other."""
    sources = _sources(results, "sarsa")
    ours = sources["Ours"]
    cells = pd.concat(games[["gamma", "lambda"]] for games in sources.values())
    lambdas = sorted(set(cells["lambda"]))
    rows = []
    for gamma in sorted(set(cells["gamma"])):
        for source, games in sources.items():
            for run, played in _first_runs(games[games["gamma"] == gamma], 2):
                values = played.set_index("lambda")[score].reindex(lambdas)
                texts = (_cell(value, _SCORES[score][1]) for value in values)
                rows.append([str(gamma), _label(f"{source}, run {run}", played), *texts])
        if len(row := ours[ours["gamma"] == gamma]):
            means = (
                _estimate(row.loc[row["lambda"] == each, score], 1, results) for each in lambdas
            )
            rows.append([str(gamma), _label(f"Ours, mean of {row['run'].nunique()}", row), *means])
    return pd.DataFrame(rows, columns=["γ", "Run", *(f"λ = {level}" for level in lambdas)])


def random_games(results: Results) -> pd.DataFrame:
    """Table X."""
    rows = []
    for source, games in _sources(results, "random").items():
        for run, game in _first_runs(games, 5):
            texts = (_mean(game[score], source, _SCORES[score][1]) for score in _SCORES)
            rows.append([_label(f"{source}, game {run}", game), *texts])
        label = _label(f"{source}, mean of {len(games)}", games)
        rows.append([label, *_overall(games, source, results)])
    return pd.DataFrame(rows, columns=["Game", *_HEADINGS])


def run_averages(results: Results) -> pd.DataFrame:
    """Table XI."""
    sources = _sources(results, "sarsa")
    rows = [
        [
            _label(f"{source}, run {run}", played),
            *(_mean(played[score], source, 2) for score in _SCORES),
        ]
        for source, games in sources.items()
        for run, played in _first_runs(games, 2)
    ]
    ours = sources["Ours"]
    label = _label(f"Ours, mean of {ours['run'].nunique()}", ours)
    rows.append([label, *_overall(ours, "Ours", results)])
    return pd.DataFrame(rows, columns=["Run", *_HEADINGS])


def _sources(results: Results, policy: str) -> dict[str, pd.DataFrame]:
    sources = {"Paper": published.games(), "Ours": results.table("sarsa_games")}
    return {
        source: games[games["policy"] == policy].assign(
            # A game that the time limit ended in its first life has no death.
            average_reward=lambda rows: rows["total_reward"] / rows["deaths"].clip(lower=1)
        )
        for source, games in sources.items()
    }


def _label(name: str, games: pd.DataFrame) -> str:
    """A row's name, with the number of its games that the time limit cut short."""
    capped = count_capped(games)
    return f"{name} ({capped} capped)" if capped else name


def _first_runs(games: pd.DataFrame, count: int) -> Iterator[tuple[int, pd.DataFrame]]:
    """The first runs under their own numbers: the paper counts from 1, our tables from 0."""
    for run in sorted(set(games["run"]))[:count]:
        yield run, games[games["run"] == run]


def _mean(values: pd.Series, source: str, decimals: int) -> str:
    mean = float(values.mean())
    if source == "Paper":  # which cuts its digits off, so that 128.9375 is printed 128.93
        mean = math.trunc(round(mean * 100, 6)) / 100
    return number(mean, decimals)


def _overall(games: pd.DataFrame, source: str, results: Results) -> Iterator[str]:
    """The mean of each score. Ours has an interval, for which a run is the mean of its games."""
    for score in _SCORES:
        if source == "Paper":
            yield _mean(games[score], source, 2)
        else:
            runs = games.groupby("run")[score].mean()
            yield _estimate(runs, 2, results)


def _estimate(runs: pd.Series, decimals: int, results: Results) -> str:
    """A mean with its interval, in the same decimals all down a column."""
    mean, *limits = (_cell(each, decimals) for each in mean_interval(runs, results.settings.seed))
    return mean if _ABSENT in limits else f"{mean} [{', '.join(limits)}]"


def _cell(value: float, decimals: int) -> str:
    return _ABSENT if math.isnan(value) else number(value, decimals)
