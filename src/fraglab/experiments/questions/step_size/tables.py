"""The runs at each size of step, and the table that sums them up."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fraglab.experiments.controls.analysis import FIGHTER_NAMES, SCORES, compared_scores
from fraglab.experiments.controls.runs import SCRIPT
from fraglab.experiments.deathmatch.claims import best_fighters
from fraglab.experiments.questions.fair_budget.runs import decisions_used
from fraglab.experiments.questions.step_size import runs as own
from fraglab.experiments.simulated import RUN_TABLES, TABULATIONS
from fraglab.experiments.variants import variant_sources, variant_table
from fraglab.results.columns import (
    ESTIMATE,
    GENERATION,
    MAP,
    RUN,
    RUNS,
    Column,
    Table,
    score_columns,
)
from fraglab.settings import Study
from fraglab.stats.evidence import Evidence, Tables
from fraglab.stats.intervals import Array, Interval, estimate, mean_interval, ratio
from fraglab.stats.pareto import best_members
from fraglab.study.conditions import Condition
from fraglab.study.recipes import Recipe
from fraglab.study.results import StudyTables
from fraglab.study.rows import Chunks, Runs, Source

_CURVE_GENERATIONS = 10  # `step_curves` has one generation in so many

_EXPERIMENT = Column("experiment", "", "The experiment whose task is played")
_BOT = Column("bot", "", "evolved network, hierarchy, single network or DRE-Bot")
_STEPS = Column(
    "steps",
    "",
    "paper, small_weights, small_mutations or small (both), and each of them with the ending "
    "_rescored if surviving parents were scored again; empty for DRE-Bot",
)
_SETTINGS = (
    Column("elman_init", "", "Elman weights start uniform within plus or minus this"),
    Column("elman_mutation", "", "Standard deviation of an Elman weight's mutation"),
    Column("rescore_parents", "", "Whether surviving parents were scored again in each generation"),
)
_ALPHA = Column("alpha", "", "DRE-Bot's learning rate")

TABLES = {
    "step_runs": Table(
        "questions",
        "The evolved bots at each size of step, one row a run. The bot is the run's champion, its "
        "most damaging shooter or its fighter with the best net score, picked on selection seeds. "
        "Scores that its task lacks are empty.",
        (
            *(_EXPERIMENT, MAP, _BOT, _STEPS, *_SETTINGS, RUN),
            Column("member", "", "The bot's number in its run's front, if the run has a front"),
            Column("decisions", "decisions", "To evolve and pick it, a hierarchy's parts included"),
            Column("test_fitness", "", "Equation 1 or 2: mean on test episodes"),
            *score_columns("test_{}", "coverage items wall_hits damage hit_ratio kills deaths"),
            *score_columns("test_{}", "survival enemy_share speed turn_rate"),
            Column(
                "hypervolume",
                "kills × lives × fitness",
                "Of a deathmatch run's front, on test scores",
            ),
            Column(
                "initial_hypervolume",
                "kills × lives × fitness",
                "The same for generation 0's front",
            ),
            Column("weight_size", "", "Root mean square of its weights; empty for a hierarchy"),
            Column(
                "spectral_radius",
                "",
                "Largest absolute eigenvalue of its recurrent weights; empty for a hierarchy. "
                "Above 1, activity in the hidden units grows without any input",
            ),
        ),
    ),
    "step_curves": Table(
        "questions",
        "Learning curves at each size of step, one row for every tenth generation of a run. The "
        "score is the fitness in exploration and path following, and otherwise the damage.",
        (
            *(_EXPERIMENT, MAP, _BOT, _STEPS, RUN, GENERATION),
            Column("best_train_score", "", "The population's best training score"),
            Column("leader_test_score", "", "That member's test score, if it was tested"),
        ),
    ),
    "step_exploration_runs": variant_table(
        RUN_TABLES["exploration_runs"],
        "The explorers at each size of step; one row a run.",
        [_STEPS],
        "map forget run generations capped train_fitness test_fitness test_coverage",
    ),
    "step_path_following_runs": variant_table(
        RUN_TABLES["path_following_runs"],
        "The path followers at each size of step; one row a run.",
        [_STEPS],
        "map run generations capped train_fitness test_fitness",
    ),
    "step_shooting_fronts": variant_table(
        RUN_TABLES["shooting_fronts"],
        "The shooters' fronts at each size of step; one row a member.",
        [_STEPS],
        "run member select_damage test_damage test_hit_ratio test_kills test_turn_rate",
    ),
    "step_deathmatch_fronts": variant_table(
        RUN_TABLES["deathmatch_fronts"],
        "The deathmatch's fronts at each size of step; one row a member.",
        [_STEPS],
        "controller run member select_damage select_survival test_damage test_survival "
        "test_exploration test_kills test_deaths match_seconds",
    ),
    "step_sarsa_games": variant_table(
        RUN_TABLES["sarsa_games"], "DRE-Bot's grid at each learning rate; one row a game.", [_ALPHA]
    ),
    "step_sarsa_curves": variant_table(
        RUN_TABLES["sarsa_curves"],
        "DRE-Bot's learning curves at each learning rate; one row a life of each cell.",
        [_ALPHA],
        "gamma lambda life games kills",
    ),
    "step_scores": Table(
        None,
        "Each bot at each size of step, one row a score. The estimate is the mean over runs. For "
        "DRE-Bot, a run is the mean of one game in each cell of the grid.",
        (
            *(_EXPERIMENT, MAP),
            Column("name", "", "The bot and its steps, in words"),
            Column(
                "kind",
                "",
                "paper (the paper's steps, on this question's seeds); tuned (the settings that "
                "were picked from pilots: small steps with and without rescoring, and alpha = "
                "0.02); or other",
            ),
            *(_BOT, _STEPS, _ALPHA),
            Column(
                "score",
                "",
                "A score of the table `controls`, or decisions, wall_hits, turn_rate, "
                "hypervolume, weight_size or spectral_radius, as in `step_runs`",
            ),
            Column("headline", "", "Whether this is the task's main score"),
            *(*ESTIMATE, RUNS),
            Column(
                "gap_closed",
                "share",
                "For a main score: its gain over the paper's steps, divided by the script's lead "
                "over the paper's steps. Empty if the script has no lead",
            ),
            Column("gap_ci_low", "share", "Lower end of its 95% interval, if there is one"),
            Column("gap_ci_high", "share", "Upper end of its 95% interval, if there is one"),
        ),
    ),
}

# What a bot cost, and what shows why it scores as it does.
_CAUSES = ["decisions", "wall_hits", "turn_rate", "hypervolume", "weight_size", "spectral_radius"]


def sources(study: Study) -> list[Source]:
    return [
        *(
            Source(c, partial(_evolved_rows, each.labels))
            for each in own.evolved(study)
            for c in each.conditions
        ),
        *variant_sources("step", own.variants(study), TABLES, controllers=True),
    ]


def _evolved_rows(steps: Mapping[str, Any], condition: Condition, runs: Runs) -> Chunks:
    """The rows of `step_runs` and `step_curves`, picked from those of the experiment's tables."""
    experiment, parameters = condition.experiment, condition.parameters
    labels = {
        "experiment": experiment,
        "map": parameters["task"]["map"]["name"],
        "bot": FIGHTER_NAMES.get(str(condition.labels.get("controller")), "evolved network"),
        **steps,
        **own.STEPS[steps["steps"]]._asdict(),
    }
    for run, arrays in runs:
        pieces = TABULATIONS[experiment].rows(condition, [(run, arrays)])
        plain = {name: piece for name, piece in pieces if isinstance(piece, pd.DataFrame)}
        bot = _picked_bot(experiment, plain)
        genome = arrays["genomes"][bot.get("member", 0)]
        weights = weight_measures(parameters["controller"], genome)
        cost = {"decisions": decisions_used(arrays)}
        yield "step_runs", pd.DataFrame([bot | labels | weights | cost])
        yield "step_curves", _curve(plain[f"{experiment}_curves"]).assign(**labels)


def _picked_bot(experiment: str, tables: Tables) -> dict[Any, Any]:
    """One run's row, with the scores of the bot that the table `controls` would pick."""
    (run,) = tables[f"{experiment}_runs"].to_dict("records")
    if experiment == "shooting":
        return run | best_members(tables["shooting_fronts"], "damage").to_dict("records")[0]
    if experiment == "deathmatch":
        return run | best_fighters(tables["deathmatch_fronts"]).to_dict("records")[0]
    return run


def _curve(curves: pd.DataFrame) -> pd.DataFrame:
    names = {
        **dict.fromkeys(["best_train_fitness", "best_train_damage"], "best_train_score"),
        **dict.fromkeys(["test_fitness", "leader_test_damage"], "leader_test_score"),
    }
    return curves[curves["generation"] % _CURVE_GENERATIONS == 0].rename(columns=names)


def weight_measures(network: Recipe, genome: np.ndarray) -> dict[str, float]:
    """The `weight_size` and the `spectral_radius` of an Elman network. A hierarchy has neither."""
    if network["kind"] != "elman":
        return {}
    weights, hidden = genome.astype(np.float64), network["n_hidden"]
    recurrent = weights[(network["n_observations"] + 1) * hidden :][: hidden * hidden]
    return {
        "weight_size": float(np.sqrt(np.mean(weights**2))),
        "spectral_radius": float(np.abs(np.linalg.eigvals(recurrent.reshape(hidden, -1))).max()),
    }


class Learner(NamedTuple):
    """One bot on one task.

    Attributes:
        runs: Its scores, one row a run, by the name of its steps or by its learning rate. The
            first column is the task's main score.
        script: The main score of the task's script, in the main study's runs.
    """

    experiment: str
    map: str
    bot: str
    runs: dict[Any, pd.DataFrame]
    script: pd.Series

    @property
    def score(self) -> str:
        return SCORES[self.experiment][0]

    @property
    def papers_setting(self) -> str | float:
        return own.PAPERS_ALPHA if self.experiment == "sarsa" else own.PAPERS_STEPS


def learners(tables: Tables) -> Iterator[Learner]:
    """Each bot that the question has runs of, in the order of the papers."""
    scripts = Evidence(tables).rows("control_runs", control=SCRIPT)

    def learner(experiment: str, map_: str, bot: str, runs: dict[Any, pd.DataFrame]) -> Learner:
        script = scripts[(scripts["experiment"] == experiment) & (scripts["map"] == map_)]
        return Learner(experiment, map_, bot, runs, compared_scores(experiment, script).iloc[:, 0])

    for task, rows in tables["step_runs"].groupby(["experiment", "map", "bot"], sort=False):
        experiment, map_, bot = map(str, task)
        by_steps = rows.groupby("steps", sort=False)
        yield learner(experiment, map_, bot, {name: _scores(experiment, r) for name, r in by_steps})
    if not (games := tables["step_sarsa_games"]).empty:
        runs = {a: _scores("sarsa", g).groupby(g["run"]).mean() for a, g in games.groupby("alpha")}
        yield learner(
            "sarsa", scripts["map"][scripts["experiment"] == "sarsa"].iloc[0], "DRE-Bot", runs
        )


def _scores(experiment: str, rows: pd.DataFrame) -> pd.DataFrame:
    scores = compared_scores(experiment, rows)
    causes = rows.rename(columns=lambda name: name.removeprefix("test_")).filter(_CAUSES)
    both = scores.join(causes.drop(columns=scores.columns, errors="ignore"))
    return both.dropna(axis="columns", how="all")


def step_scores(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    rows = []
    for learner in learners(tables):
        papers = learner.runs[learner.papers_setting][learner.score]
        for setting, runs in learner.runs.items():
            labels = _labels(learner, setting)
            if learner.experiment == "sarsa":
                runs = runs.assign(decisions=runs["seconds"] / tables.study.game.decision_period)
            for score, values in runs.items():
                headline, gap = score == learner.score, Interval(np.nan)
                if headline and setting != learner.papers_setting:
                    gap = estimate(gap_closed, values, papers, learner.script, seed=seed)
                mean = mean_interval(values, seed)
                rows.append((*labels, score, headline, *mean, len(values), *gap))
    return pd.DataFrame(rows, columns=TABLES["step_scores"].names)


def gap_closed(changed: Array, papers: Array, script: Array) -> Array:
    """The share of the way from the paper's bot to the script, in each resample of their runs."""
    start = papers.mean(axis=1)
    return ratio(changed.mean(axis=1) - start, script.mean(axis=1) - start)


def _labels(learner: Learner, setting: str | float) -> tuple[object, ...]:
    kind = "tuned" if setting in own.TUNED else "other"
    kind = "paper" if setting == learner.papers_setting else kind
    name = f"{learner.bot}, {in_words(setting)}"
    steps, alpha = (setting, None) if isinstance(setting, str) else (None, setting)
    return learner.experiment, learner.map, name, kind, learner.bot, steps, alpha


def in_words(setting: str | float) -> str:
    """The name of some steps, or a learning rate, as a reader sees it."""
    if not isinstance(setting, str):
        return f"α = {setting:g}"
    words = {
        "paper": "paper's steps",
        "small_weights": "small initial weights",
        "small_mutations": "small mutations",
        "small": "small steps",
    }[setting.removesuffix("_rescored")]
    return f"{words}, rescored" if own.STEPS[setting].rescore_parents else words
