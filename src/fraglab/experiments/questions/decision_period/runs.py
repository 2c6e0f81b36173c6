"""The first paper's shooting and deathmatch, with less time between decisions."""

from fraglab.settings import Study, vary
from fraglab.study.variants import Variant, cut, variant

PERIODS = (0.1, 0.15, 0.2)  # game seconds


def variants(study: Study) -> list[Variant]:
    """One for each period. The main study's own period keeps all its runs."""
    own = study.game.decision_period
    fights = {
        "experiments": ["shooting", "deathmatch"],
        "deathmatch.controllers": ["hierarchical", "monolithic"],
    }
    found = []
    for period in sorted({*PERIODS, own}):
        changed = vary(study, fights | {"game.decision_period": period}, f"a period of {period} s")
        found.append(
            variant({"decision_period": period}, changed if period == own else cut(changed), study)
        )
    return found
