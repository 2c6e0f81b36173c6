"""Each player's share of the kills against each other player."""

from collections.abc import Iterator

import numpy as np

from fraglab.experiments.questions.contrasts import Contrast, Estimate
from fraglab.stats.evidence import Evidence, Finding
from fraglab.stats.intervals import estimate, ratio_of_means
from fraglab.study.roles import answer

KILL_SHARE = Contrast("kill_share", "Kill share", "share of both players' kills", 0.5)


@answer
def round_robin(evidence: Evidence) -> Iterator[Estimate]:
    duels = evidence.rows("question_duels")
    for (player, opponent), runs in duels.groupby(["player", "opponent"], sort=False):
        own, other = runs["kills"], runs["opponent_kills"]
        share = estimate(ratio_of_means, np.column_stack([own, own + other]), seed=evidence.seed)
        finding = Finding(share, len(runs), own.mean(), other.mean())
        yield KILL_SHARE(finding, str(player), str(opponent))
