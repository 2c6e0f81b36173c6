"""Are both papers' bots weak because their learners take steps that are too large?"""

from collections.abc import Iterator

from fraglab.experiments.controls.analysis import FIGHTER_NAMES
from fraglab.experiments.questions.contrasts import (
    KILLS_MINUS_DEATHS,
    NET_LEAD,
    NET_SCORE,
    Contrast,
    Estimate,
)
from fraglab.experiments.questions.question import Question
from fraglab.experiments.questions.step_size import figures, tables
from fraglab.experiments.questions.step_size.tables import learners
from fraglab.experiments.sarsa.claims import KILLS, trace_sides
from fraglab.stats.evidence import Evidence
from fraglab.study.exhibits import Exhibit

GAINS = {
    experiment: Contrast(f"{experiment}_gain", f"{bot} minus that with the paper's steps", unit)
    for experiment, bot, unit in [
        ("exploration", "Explorer's coverage", "share of nodes"),
        ("path_following", "Path follower's items", "items an episode"),
        ("shooting", "Shooter's kills", "kills an episode"),
        ("deathmatch", "Best fighter's net score", "net score in lives"),
        ("sarsa", "Mean score over the grid", "kills minus deaths"),
    ]
}
VOLUME_LEAD = Contrast("volume_lead", "Hierarchy's front minus single network's", "hypervolume")
LONG_TRACES = Contrast("long_traces", "Long traces minus none", "kills minus deaths")


def gains(evidence: Evidence) -> Iterator[Estimate]:
    """Each main score minus that with the paper's steps. The subject is the map, or the fighter."""
    for learner in learners(evidence.tables):
        papers = learner.runs[learner.papers_setting][learner.score]
        subject = learner.bot if learner.experiment == "deathmatch" else learner.map
        for setting, runs in learner.runs.items():
            if setting != learner.papers_setting:
                gain = evidence.difference(runs[learner.score], papers)
                yield GAINS[learner.experiment](gain, subject, str(setting))


def fights(evidence: Evidence) -> Iterator[Estimate]:
    fighters = {
        each.bot: each.runs for each in learners(evidence.tables) if each.experiment == "deathmatch"
    }
    for bot, by_steps in fighters.items():
        for steps, runs in by_steps.items():
            yield NET_SCORE(evidence.mean(runs["net_score"]), bot, steps)
            yield KILLS_MINUS_DEATHS(evidence.mean(runs[KILLS]), bot, steps)
    if len(fighters) == len(FIGHTER_NAMES):
        hierarchy, single = (fighters[name] for name in FIGHTER_NAMES.values())
        for contrast, score in ((NET_LEAD, "net_score"), (VOLUME_LEAD, "hypervolume")):
            for steps in hierarchy:
                lead = evidence.difference(hierarchy[steps][score], single[steps][score])
                yield contrast(lead, case=steps)


def long_traces(evidence: Evidence) -> Iterator[Estimate]:
    for alpha, games in evidence.rows("step_sarsa_games").groupby("alpha"):
        long, none = (side.groupby("run")[KILLS].mean() for side in trace_sides(games))
        if len(long) and len(none):
            yield LONG_TRACES(evidence.difference(long, none), case=str(alpha))


STEP_SIZE = Question(
    name="step_size",
    tables=tables.TABLES,
    sources=tables.sources,
    analyses={"step_scores": tables.step_scores},
    answers=[fights, gains, long_traces],
    figures=[
        Exhibit(
            "question_step_size",
            figures.step_size,
            title="Both papers' learners with smaller steps",
            caption="Small steps are initial weights within ±0.1 and mutations of 0.03, in place "
            "of ±1 and 0.1. Rescoring evaluates the surviving parents again in each generation, at "
            "twice the cost. A point is one run's bot on test episodes, or for DRE-Bot the mean "
            "of one game in each cell of the grid. Black marks are means with 95% intervals. A "
            "net score is kills minus deaths, with fractions for wounds.",
            tables=["step_runs", "step_sarsa_games", "control_runs"],
        ),
        Exhibit(
            "question_step_size_skills",
            figures.skills,
            title="Which part of the steps matters",
            caption="The initial weights, the mutations and rescoring, changed one at a time and "
            "together. Marks are means over runs with 95% intervals.",
            tables=["step_runs", "step_sarsa_games", "control_runs"],
            only_if=figures.has_skills,
        ),
    ],
)
