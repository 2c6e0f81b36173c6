"""The check that each stock bot beats the one two skills below it."""

from collections.abc import Iterator

from fraglab.stats.evidence import Evidence
from fraglab.study.roles import Contest, learning_check


@learning_check("skill_ladder")
def skills_are_ordered(evidence: Evidence) -> Iterator[Contest]:
    for (skill, weaker), duels in evidence.rows("skill_ladder").groupby(
        ["skill", "opponent_skill"]
    ):
        names = (f"stock bot, skill {skill}", f"skill {weaker}", "kills")
        yield Contest(*names, duels["kills"], duels["opponent_kills"])
