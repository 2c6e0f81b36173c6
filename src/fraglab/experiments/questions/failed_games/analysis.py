"""The table `switches_statistics`: each combination's games beside the published ones."""

import pandas as pd

from fraglab.experiments.questions.failed_games.runs import SWITCHES
from fraglab.experiments.questions.failed_games.tables import TABLES
from fraglab.experiments.sarsa.claims import KILLS, as_long_as_published
from fraglab.experiments.sarsa.validation import game_statistics
from fraglab.stats.evidence import Tables
from fraglab.stats.intervals import mean_interval


def switches_statistics(tables: Tables, seed: int = 1) -> pd.DataFrame:
    games, pieces = tables["switches_sarsa_games"], []
    for values, own in games.groupby(list(SWITCHES)):
        frozen = own.loc[own["policy"] == "frozen", KILLS]
        row = {"policy": "frozen", "statistic": "mean", "score": KILLS, "games": len(frozen)}
        last = pd.DataFrame([row | mean_interval(frozen, seed).columns()])
        switches = dict(zip(SWITCHES, map(bool, values), strict=True))
        pieces += [each.assign(**switches) for each in (game_statistics(own, seed), last)]
    table = pd.concat(pieces, ignore_index=True)
    if not as_long_as_published(games):
        table = table.loc[:, ~table.columns.str.match("published|implausibility|outcome")]
    return table.reindex(columns=TABLES["switches_statistics"].names)
