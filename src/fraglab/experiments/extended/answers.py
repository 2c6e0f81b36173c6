"""The estimates that `plan/questions.yaml` fixes for the open questions: the table `answers`."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pandas as pd

from fraglab.experiments.deathmatch.claims import arm, net_score
from fraglab.experiments.sarsa.claims import CELL, KILLS, learning_games
from fraglab.stats.comparison import holm
from fraglab.stats.evidence import Evidence, Finding, NotRun, Tables
from fraglab.stats.intervals import Array, estimate, ratio_of_means
from fraglab.stats.pareto import REFERENCE, hypervolumes, reference_point
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict
from fraglab.study.registry import TABLES

HIGHER, LOWER = "higher", "lower"


class Contrast(NamedTuple):
    """One estimate. Its name says what is compared; `subject` and `case` for whom and where."""

    name: str
    finding: Finding
    subject: str = ""
    case: str = ""
    threshold: float = 0.0


def answers(tables: Tables, questions: Collection[str], seed: int = 1) -> pd.DataFrame:
    """Every estimate of these questions for which the tables hold runs."""
    evidence, rows = Evidence(tables, seed), []
    for question in (name for name in _CONTRASTS if name in questions):
        for part in _CONTRASTS[question]:
            with suppress(NotRun):
                rows += [{"question": question, **_row(contrast)} for contrast in part(evidence)]
    table = pd.DataFrame(rows).reindex(columns=TABLES["answers"].names)
    return table.assign(p_holm=table.groupby("question")["p_value"].transform(holm))


def _row(contrast: Contrast) -> dict[str, object]:
    finding, answer = contrast.finding, str(Verdict.INCONCLUSIVE)
    if finding.runs < MINIMUM_RUNS:
        answer = str(Verdict.TOO_FEW_RUNS)
    elif finding.interval.low > contrast.threshold:
        answer = HIGHER
    elif finding.interval.high < contrast.threshold:
        answer = LOWER
    fields = contrast._asdict() | finding._asdict() | finding.interval.columns()
    return fields | {"contrast": contrast.name, "answer": answer}


def _volumes(evidence: Evidence, controller: str) -> pd.Series:
    return hypervolumes(evidence.rows("question_fronts", controller=controller))["hypervolume"]


def _fair_budget(evidence: Evidence) -> Iterator[Contrast]:
    fair, hierarchical, monolithic = (
        _volumes(evidence, name) for name in ("fair_monolithic", "hierarchical", "monolithic")
    )
    yield Contrast("hierarchy_lead", evidence.difference(hierarchical, fair))
    yield Contrast("longer_evolution", evidence.difference(fair, monolithic))


def _unfreezing(evidence: Evidence) -> Iterator[Contrast]:
    arms = {name: _volumes(evidence, name) for name in ("unfrozen", "frozen")}
    start = _volumes(evidence, "hierarchical")
    yield Contrast(
        "unfrozen_lead", evidence.difference(arms["unfrozen"], arms["frozen"], paired=True)
    )
    for name, volumes in arms.items():
        yield Contrast("further_gain", evidence.difference(volumes, start, paired=True), case=name)


def point_volumes(points: pd.DataFrame, stream: str = "test") -> pd.Series:
    """The hypervolume of each row alone: the volume between it and the reference point."""
    scores = points[[name.replace("test", stream) for name in REFERENCE]]
    return (scores - reference_point(points)).clip(lower=0).prod(axis=1, skipna=False)


def switching_points(evidence: Evidence) -> pd.DataFrame:
    """The scores of each run's best selector and of the alternatives to it, by `case`."""
    others = evidence.rows("question_retests", changed="switching")
    fronts = arm(evidence, "hierarchical")
    selectors = fronts.loc[point_volumes(fronts, "select").groupby(fronts["run"]).idxmax()]
    points = pd.concat([selectors.assign(case="selector"), others], ignore_index=True)
    return points[["case", "run", *REFERENCE]].assign(hypervolume=point_volumes(points))


def _by_case(rows: pd.DataFrame, score: str) -> dict[str, np.ndarray]:
    return {str(case): each[score].to_numpy() for case, each in rows.groupby("case", sort=False)}


def _switching(evidence: Evidence) -> Iterator[Contrast]:
    volumes = _by_case(switching_points(evidence), "hypervolume")
    selector = volumes.pop("selector")
    for case, other in volumes.items():
        yield Contrast(
            "selector_lead", evidence.difference(selector, other, paired=True), case=case
        )


def _other_games(evidence: Evidence) -> Iterator[Contrast]:
    """Compare the fighters in each changed game. The first case is the game they trained in."""
    rows = evidence.rows("question_retests", changed="game")
    rows["net"] = net_score(rows)
    scores = {str(name): _by_case(each, "net") for name, each in rows.groupby("controller")}
    for controller, by_game in scores.items():
        (_, trained), *others = by_game.items()
        for case, other in others:
            yield Contrast(
                "other_game", evidence.difference(other, trained, paired=True), controller, case
            )
    if len(scores) == 2:
        for case, hierarchical in scores["hierarchical"].items():
            finding = evidence.difference(hierarchical, scores["monolithic"][case])
            yield Contrast("net_lead", finding, case=case)


def _other_maps(evidence: Evidence) -> Iterator[Contrast]:
    """Compare bots on their own map with those from other maps, averaged over those maps."""
    rows = evidence.rows("question_retests", changed="map")
    for (controller, map_), tests in rows.groupby(["controller", "case"], sort=False):
        name, score = {
            "explorer": ("explorer_transfer", "test_coverage"),
            "path follower": ("follower_transfer", "test_fitness"),
        }[str(controller)]
        native = tests["trained_on"] == map_
        visitors = tests[~native].groupby("run")[score].mean()
        yield Contrast(name, evidence.difference(visitors, tests[native][score]), case=str(map_))


def with_kills_per_life(games: pd.DataFrame) -> pd.DataFrame:
    """Add the kills per life. A game that ran out of time before any death counts as one life."""
    return games.assign(kills_per_life=games["kills"] / games["deaths"].clip(lower=1))


def _games(evidence: Evidence, **labels: str) -> dict[str, pd.DataFrame]:
    games = with_kills_per_life(evidence.rows("question_games", **labels))
    return {str(game): each for game, each in games.groupby("game", sort=False)}


def _grid_means(games: pd.DataFrame, score: str = "kills_per_life") -> pd.Series:
    return games[games["policy"] == "sarsa"].groupby("run")[score].mean()


def _harder_games(evidence: Evidence) -> Iterator[Contrast]:
    for name, random in _games(evidence, policy="random").items():
        learners = _grid_means(_games(evidence)[name])
        finding = evidence.difference(learners, random["kills_per_life"])
        yield Contrast("learning_gain", finding, case=name)


def _long_game(evidence: Evidence) -> Iterator[Contrast]:
    for name, games in _games(evidence, changed="deaths").items():
        late, early = (_grid_means(games, f"{end}_kills_per_life") for end in ("late", "early"))
        yield Contrast("late_gain", evidence.difference(late, early, paired=True), case=name)


def _agreement(evidence: Evidence) -> Iterator[Contrast]:
    pairs = evidence.tables.get("question_agreement")
    if pairs is not None:
        for mode, rows in pairs.dropna().groupby("mode", sort=False):
            finding = evidence.difference(rows["within"], rows["between"], paired=True)
            yield Contrast("agreement", finding, case=str(mode))


def favoured_actions(policies: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """For each mode, a table of actions by cells.

    It holds the share of the mode's decisions that were made in states where that action is best.
    """
    cell = ["mode", "gamma", "lambda"]
    in_state, in_mode = (
        policies.groupby(keys)["visits"].transform("sum") for keys in ([*cell, "state"], cell)
    )
    shares = policies.assign(share=policies["greedy_share"] * in_state / in_mode)
    return {
        str(mode): rows.pivot_table("share", "action", cell[1:], aggfunc="sum")
        for mode, rows in shares.groupby("mode", sort=False)
    }


def _parameter_effects(evidence: Evidence) -> Iterator[Contrast]:
    for parameter in ("gamma", "lambda"):
        for name, games in _games(evidence).items():
            cells = games[games["gamma"] > 0] if parameter == "lambda" else games
            levels = cells[parameter]
            if levels.nunique() > 1:
                high, low = (
                    _grid_means(cells[levels == at]) for at in (levels.max(), levels.min())
                )
                yield Contrast(
                    f"{parameter}_effect", evidence.difference(high, low, paired=True), case=name
                )


def _flat_learner(evidence: Evidence) -> Iterator[Contrast]:
    (flat,), (three,) = (_games(evidence, changed=each).values() for each in ("learner", "nothing"))
    yield Contrast("flat_lead", evidence.difference(_grid_means(flat), _grid_means(three)))


def cell_scores(evidence: Evidence) -> list[pd.DataFrame]:
    """Kills minus deaths by run and cell: over alpha and epsilon, and over gamma and lambda."""
    rates = evidence.rows("question_rates").pivot(
        index="run", columns=["alpha", "epsilon"], values=KILLS
    )
    grid = learning_games(evidence).pivot(index="run", columns=CELL, values=KILLS)
    return [rates, grid.head(len(rates))]


def _ranges(evidence: Evidence) -> Iterator[Contrast]:
    def spread(sample: Array) -> Array:
        return np.asarray(np.ptp(sample.mean(axis=1), axis=1))

    rates, grid = cell_scores(evidence)
    interval = estimate(lambda a, b: spread(a) - spread(b), rates, grid, seed=evidence.seed)
    first, second = (float(np.ptp(each.mean())) for each in (rates, grid))
    yield Contrast("range_lead", Finding(interval, len(rates), first, second))


def _round_robin(evidence: Evidence) -> Iterator[Contrast]:
    duels = evidence.rows("question_duels")
    for (player, opponent), runs in duels.groupby(["player", "opponent"], sort=False):
        own, other = runs["kills"], runs["opponent_kills"]
        share = estimate(ratio_of_means, np.column_stack([own, own + other]), seed=evidence.seed)
        finding = Finding(share, len(runs), own.mean(), other.mean())
        yield Contrast("kill_share", finding, str(player), str(opponent), threshold=0.5)


def duel_matrix(table: pd.DataFrame, column: str) -> pd.DataFrame:
    """One column of the round robin's answers, player by opponent."""
    duels = table[table["contrast"] == "kill_share"]
    players = duels["subject"].unique()
    return duels.pivot(index="subject", columns="case", values=column).loc[players, players]


_CONTRASTS: dict[str, list[Callable[[Evidence], Iterator[Contrast]]]] = {
    "fair_budget": [_fair_budget],
    "unfreezing": [_unfreezing],
    "switching": [_switching],
    "generalisation": [_other_games, _other_maps],
    "harder_games": [_harder_games, _long_game],
    "parameters": [_agreement, _parameter_effects, _flat_learner],
    "alpha_epsilon": [_ranges],
    "round_robin": [_round_robin],
}
