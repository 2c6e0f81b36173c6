"""The measures of the claims about DRE-Bot (D1 to D6). One game is one run."""

import numpy as np
import pandas as pd

from fraglab import plan
from fraglab.experiments.sarsa import published
from fraglab.experiments.shared.roles import (
    Described,
    columns_of,
    description,
    main_scores,
    measure,
)
from fraglab.stats.comparison import superiority
from fraglab.stats.equivalence import equivalence
from fraglab.stats.evidence import Evidence, Finding, NotRun
from fraglab.stats.intervals import correlation, estimate

CELL = ["gamma", "lambda"]
KILLS, REWARD = "kill_death_difference", "total_reward"


def learning_games(evidence: Evidence) -> pd.DataFrame:
    return evidence.rows("sarsa_games", policy="sarsa").sort_values(["run", *CELL])


def as_long_as_published(games: pd.DataFrame) -> bool:
    """Whether our games last as many deaths as the paper's. Only then can totals be compared."""
    return bool(games["deaths"].max() == published.DEATHS)


def count_capped(games: pd.DataFrame) -> int:
    """How many of these games the time limit cut short. The published ones had no limit."""
    return int(games["capped"].sum()) if "capped" in games else 0


def capped_note(games: pd.DataFrame) -> str:
    capped = count_capped(games)
    return f"the time limit ended {capped:,} of {len(games):,} games early" if capped else ""


def _games_a_cell(games: pd.DataFrame) -> int:
    return int(games.groupby(CELL).size().min())


@measure("D1", score=KILLS)
@measure("D2", score=REWARD)
def learning_gain(evidence: Evidence, score: str) -> Finding:
    games = learning_games(evidence)
    random = evidence.rows("sarsa_games", policy="random")
    finding = evidence.difference(games[score], random[score])
    return finding._replace(runs=min(_games_a_cell(games), len(random)))


@measure("D3")
def largest_cell_gap(evidence: Evidence) -> Finding:
    games = learning_games(evidence)
    cells = sorted((cell.to_numpy(float) for _, cell in games.groupby(CELL)[KILLS]), key=np.mean)
    if len(cells) < 2:
        raise NotRun("the grid has one cell, and a difference needs two")
    margin = plan.claims()["D3"].threshold
    assert margin is not None
    largest, p_value = equivalence(cells, margin)
    worst, best = cells[0], cells[-1]
    finding = Finding(
        largest, _games_a_cell(games), best.mean(), worst.mean(), p_value, superiority(best, worst)
    )
    if as_long_as_published(games):
        return finding
    return finding._replace(note=f"the margin was set for games of {published.DEATHS} deaths")


@measure("D4")
def reward_follows_kills(evidence: Evidence) -> Finding:
    games = learning_games(evidence)
    interval = estimate(
        lambda sample: correlation(sample[..., 0], sample[..., 1]),
        games[[REWARD, "kills"]],
        seed=evidence.seed,
    )
    return Finding(interval, _games_a_cell(games))


@measure("D5")
def run_correlation(evidence: Evidence) -> Finding:
    """Correlate the grid's first run with its second, the third with the fourth, and so on."""
    games = learning_games(evidence)
    grids = games.pivot(index="run", columns=CELL, values=REWARD).dropna().to_numpy()
    if grids.shape[1] < 3:
        raise NotRun("the grid has under three cells, and a correlation needs three")
    paired = len(grids) // 2 * 2
    finding = evidence.mean(correlation(grids[0:paired:2], grids[1:paired:2]))
    return finding._replace(runs=len(grids))


@measure("D6")
def random_play(evidence: Evidence) -> Finding:
    return evidence.mean(evidence.rows("sarsa_games", policy="random")[KILLS])


@description("play")
def play(evidence: Evidence) -> Described:
    """Describe DRE-Bot's lives and modes. One run of the learner is the mean over its grid."""
    scores = "danger_share replenish_share explore_share life_length capped opponent_skill"
    for policy, games in evidence.rows("sarsa_games").groupby("policy"):
        yield from columns_of(str(policy), games.groupby("run")[scores.split()].mean(), scores)


@main_scores("sarsa")
def swept_scores(evidence: Evidence) -> Described:
    """The scores that sum up a sweep. One run of the learner is the mean over its grid."""
    for policy, subject in (("sarsa", "learners"), ("random", "random play")):
        runs = evidence.rows("sarsa_games", policy=policy).groupby("run")[[KILLS, REWARD]].mean()
        yield from columns_of(subject, runs, f"{KILLS} {REWARD}")
