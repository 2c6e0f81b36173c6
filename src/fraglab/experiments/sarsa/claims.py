"""The measures of the claims about DRE-Bot (D1 to D6). One game is one run."""

import numpy as np
import pandas as pd

from fraglab import plan
from fraglab.experiments.sarsa import published
from fraglab.plan import threshold
from fraglab.stats.anova import p_values
from fraglab.stats.comparison import superiority
from fraglab.stats.equivalence import equivalence, limit_without_effect
from fraglab.stats.evidence import Evidence, Finding, NotRun
from fraglab.stats.intervals import ALPHA, Array, Interval, correlation, correlation_p, estimate
from fraglab.stats.verdicts import MINIMUM_RUNS
from fraglab.study.roles import (
    Described,
    columns_of,
    description,
    main_scores,
    measure,
    single_runs,
)

CELL = ["gamma", "lambda"]
KILLS, REWARD = "kill_death_difference", "total_reward"
LONG_TRACES = 0.36  # of gamma × lambda
TOO_FEW_GAMES = "so few games would seldom show equivalence even if the cells were equal"


def learning_games(evidence: Evidence) -> pd.DataFrame:
    return evidence.rows("sarsa_games", policy="sarsa").sort_values(["run", *CELL])


def require_a_fight(evidence: Evidence) -> None:
    """Raise `NotRun` if the games were too short for anything that the claims are about."""
    if not evidence.rows("sarsa_games")[["kills", "deaths"]].any(axis=None):
        raise NotRun("DRE-Bot neither killed nor died in any game")


def as_long_as_published(games: pd.DataFrame) -> bool:
    """Whether our games last as many deaths as the paper's. Only then can totals be compared."""
    return bool(games["deaths"].max() == published.DEATHS)


def trace_sides(games: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The games with long traces, and those with none. A trace fades by gamma × lambda a step."""
    product = (games["gamma"] * games["lambda"]).round(9)
    return games[product >= LONG_TRACES], games[product == 0]


def count_capped(games: pd.DataFrame) -> int:
    """How many of these games the time limit cut short. The published ones had no limit."""
    return int(games["capped"].sum()) if "capped" in games else 0


def capped_note(games: pd.DataFrame) -> str:
    capped = count_capped(games)
    return f"the time limit ended {capped:,} of {len(games):,} games early" if capped else ""


def _games_a_cell(games: pd.DataFrame) -> int:
    return int(games.groupby(CELL).size().min())


def within_cell_sd(games: pd.DataFrame, score: str) -> float:
    """The standard deviation of games of one cell, pooled over cells of equal size."""
    return float(np.sqrt(games.groupby(CELL)[score].var().mean()))


def anova(games: pd.DataFrame, score: str) -> dict[str, float]:
    """Two-way analysis of variance: the p-value of each term that the grid varies."""
    factors = [factor for factor in CELL if games[factor].nunique() > 1]
    if not factors or not within_cell_sd(games, score) > 0:
        return {}
    return dict(zip([*factors, "interaction"], p_values(games, factors, score), strict=False))


@measure("D1", score=KILLS)
@measure("D2", score=REWARD)
def learning_gain(evidence: Evidence, score: str) -> Finding:
    games = learning_games(evidence)
    random = evidence.rows("sarsa_games", policy="random")
    finding = evidence.difference(games[score], random[score])
    return finding._replace(runs=min(_games_a_cell(games), len(random)))


@measure("D3")
def gap_in_published_units(evidence: Evidence) -> Finding:
    if not as_long_as_published(learning_games(evidence)):
        raise NotRun(f"its margin is for games of {published.DEATHS} deaths; D3b serves for these")
    return largest_cell_gap(evidence, plan.threshold("D3"))


@measure("D3b")
def gap_beside_gain(evidence: Evidence) -> Finding:
    """D3 as a share of the gain from learning, which rests on every game and counts as known."""
    random = evidence.rows("sarsa_games", policy="random")
    gain = float(learning_games(evidence)[KILLS].mean() - random[KILLS].mean())
    if not gain > 0:
        raise NotRun("learning gains nothing here, so there is no margin")
    finding = largest_cell_gap(evidence, plan.threshold("D3b") * gain)
    share = Interval(*(value / gain for value in finding.interval))
    return finding._replace(
        interval=share, first=finding.interval.estimate, second=gain, superiority=np.nan
    )


def largest_cell_gap(evidence: Evidence, margin: float) -> Finding:
    """The largest difference between two cells, and the test that all lie within a margin."""
    games = learning_games(evidence)
    cells = sorted((cell.to_numpy(float) for _, cell in games.groupby(CELL)[KILLS]), key=np.mean)
    if len(cells) < 2:
        raise NotRun("the grid has one cell, and a difference needs two")
    largest, p_value = equivalence(cells, margin)
    worst, best = cells[0], cells[-1]
    finding = Finding(
        largest, _games_a_cell(games), best.mean(), worst.mean(), p_value, superiority(best, worst)
    )
    if finding.runs >= MINIMUM_RUNS and limit_without_effect(cells) >= margin:
        return finding._replace(note=TOO_FEW_GAMES)
    return finding


@measure("D4")
def reward_follows_kills(evidence: Evidence) -> Finding:
    games = learning_games(evidence)
    interval = estimate(
        lambda sample: correlation(sample[..., 0], sample[..., 1]),
        games[[REWARD, "kills"]],
        seed=evidence.seed,
    )
    return Finding(interval, _games_a_cell(games))


def pair_correlations(evidence: Evidence) -> tuple[Array, Array]:
    """Correlate the grid's first run with its second, the third with the fourth, and so on.

    Returns each pair's correlation of the cells' rewards, and its two-sided p-value.
    """
    games = learning_games(evidence)
    grids = games.pivot(index="run", columns=CELL, values=REWARD).dropna().to_numpy()
    if grids.shape[1] < 3:
        raise NotRun("the grid has under three cells, and a correlation needs three")
    paired = len(grids) // 2 * 2
    found = correlation(grids[0:paired:2], grids[1:paired:2])
    return found, correlation_p(found, grids.shape[1])


@measure("D5")
def run_correlation(evidence: Evidence) -> Finding:
    finding = evidence.mean(pair_correlations(evidence)[0])
    return finding._replace(runs=_games_a_cell(learning_games(evidence)))


@measure("D5b")
def share_not_significant(evidence: Evidence) -> Finding:
    finding = evidence.mean(pair_correlations(evidence)[1] >= ALPHA)
    return finding._replace(runs=_games_a_cell(learning_games(evidence)))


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


GRID_RUNS, RANDOM_GAMES = 2, 5  # what the paper played


@single_runs("D1", score=KILLS)
@single_runs("D2", score=REWARD)
def learning_wins(evidence: Evidence, score: str) -> np.ndarray:
    grids = learning_games(evidence).groupby("run")[score].mean().to_numpy()
    random = evidence.rows("sarsa_games", policy="random")[score].to_numpy()
    units = min(len(grids) // GRID_RUNS, len(random) // RANDOM_GAMES)
    learned, chance = (
        games[: units * size].reshape(units, size).mean(axis=1)
        for games, size in ((grids, GRID_RUNS), (random, RANDOM_GAMES))
    )
    return np.asarray(learned > chance)


@single_runs("D3")
@single_runs("D3b")
def finds_no_effect(evidence: Evidence) -> list[bool]:
    games = learning_games(evidence)
    pairs = (pair for _, pair in games.groupby(games["run"] // GRID_RUNS))
    tests = (anova(pair, KILLS) for pair in pairs if pair["run"].nunique() == GRID_RUNS)
    return [bool(each) and all(each.get(name, 1) >= ALPHA for name in CELL) for each in tests]


@single_runs("D5")
def barely_correlate(evidence: Evidence) -> np.ndarray:
    return np.asarray(pair_correlations(evidence)[0] < threshold("D5"))


@single_runs("D5b")
def correlate_by_chance(evidence: Evidence) -> np.ndarray:
    return pair_correlations(evidence)[1] >= ALPHA
