"""The games that the second paper reports.

`published_games.csv` is a transcription of Tables VIII to X of F. G. Glavin and M. G. Madden,
"DRE-Bot: A Hierarchical First Person Shooter Bot Using Multiple Sarsa(lambda) Reinforcement
Learners" (2012): one row a game, with runs numbered from 1 as they are there.
"""

from __future__ import annotations

import csv
from pathlib import Path

import pandas as pd

DEATHS = 200  # every published game ended at DRE-Bot's 200th death
_FILE = Path(__file__).with_name("published_games.csv")


def scores(policy: str) -> list[list[float]]:
    """The kills minus deaths of one policy's games, and their total rewards."""
    rows = list(csv.DictReader(_FILE.read_text(encoding="utf-8").splitlines()))
    names = ("kill_death_difference", "total_reward")
    return [[float(row[name]) for row in rows if row["policy"] == policy] for name in names]


def games() -> pd.DataFrame:
    """The 32 learning games and 5 random games, in the columns of `sarsa_games`."""
    table = pd.read_csv(_FILE)
    return table.assign(kills=table["kill_death_difference"] + DEATHS, deaths=DEATHS)
