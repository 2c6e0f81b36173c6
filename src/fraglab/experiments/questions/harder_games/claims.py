"""The learners against random play, and against their own start."""

from collections.abc import Iterator

from fraglab.experiments.questions.contrasts import Contrast, Estimate, games_by_change, grid_means
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

LEARNING_GAIN = Contrast("learning_gain", "Learners minus the random policy", "kills per life")
LATE_GAIN = Contrast("late_gain", "Last tenth of lives minus the first", "kills per life")


@answer
def harder_games(evidence: Evidence) -> Iterator[Estimate]:
    for name, random in games_by_change(evidence, policy="random").items():
        learners = grid_means(games_by_change(evidence)[name])
        finding = evidence.difference(learners, random["kills_per_life"])
        yield LEARNING_GAIN(finding, case=name)


@answer
def long_game(evidence: Evidence) -> Iterator[Estimate]:
    for name, games in games_by_change(evidence, changed="deaths").items():
        late, early = (grid_means(games, f"{end}_kills_per_life") for end in ("late", "early"))
        yield LATE_GAIN(evidence.difference(late, early, paired=True), case=name)
