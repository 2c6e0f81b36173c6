"""Each claim under each variation and in each world: the table `robustness`."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import pandas as pd

from fraglab.settings.extended import CUT, MAIN
from fraglab.stats.verdicts import JUDGED, Verdict
from fraglab.study.registry import TABLES

SAME, INCONCLUSIVE, REVERSED = OUTCOMES = ("same", "inconclusive", "reversed")
UNAFFECTED, NOT_JUDGED = "unaffected", "not judged"


class Varied(NamedTuple):
    """The claims as judged under a variation, and the (experiment, map) pairs that it affects."""

    claims: pd.DataFrame
    affects: Collection[tuple[str, str]]


def outcome(main: str, varied: str) -> str:
    """Set a verdict against the main study's.

    Equal verdicts are the same, and replicated against not replicated is reversed. If just one of
    the two is inconclusive, so is the comparison.
    """
    if main not in JUDGED or varied not in JUDGED:
        return NOT_JUDGED
    if main == varied:
        return SAME
    return INCONCLUSIVE if Verdict.INCONCLUSIVE in (main, varied) else REVERSED


def robustness(
    main: pd.DataFrame,
    cut: pd.DataFrame,
    variations: Mapping[str, Varied],
    worlds: Mapping[str, pd.DataFrame] | None = None,
) -> pd.DataFrame:
    """Judge each claim in the main study, in that study with fewer runs, and in each variation.

    Where a variation changes none of a claim's conditions, it uses the main study's first runs.
    A world has rows only for the claims that it judges.
    """
    studies = {MAIN: main, CUT: cut} | {name: each.claims for name, each in variations.items()}
    by_id: dict[str, Any] = {
        name: claims.set_index("id").to_dict("index") for name, claims in studies.items()
    }
    in_worlds: Any = {
        name: each.set_index("id").to_dict("index") for name, each in (worlds or {}).items()
    }
    not_run = {"verdict": Verdict.NOT_RUN.value, "runs": 0}
    rows = []
    for claim in main.fillna({"map": ""}).itertuples():
        for name in studies:
            affected = (
                name in (MAIN, CUT) or (claim.experiment, claim.map) in variations[name].affects
            )
            row = by_id[name if affected else CUT].get(claim.id, not_run)
            result = outcome(str(claim.verdict), row["verdict"]) if affected else UNAFFECTED
            rows.append({**row, "id": claim.id, "variation": name, "outcome": result})
        for name, judged in in_worlds.items():
            if row := judged.get(claim.id):
                result = outcome(str(claim.verdict), row["verdict"])
                rows.append({**row, "id": claim.id, "variation": name, "outcome": result})
    return pd.DataFrame(rows).reindex(columns=TABLES["robustness"].names)


def outcome_counts(table: pd.DataFrame) -> pd.DataFrame:
    """For each claim with a verdict, by id: how many variations had each of `OUTCOMES`.

    Only variations that affect the claim count. `cut` is its verdict at their number of runs.
    """
    judged = table[(table["variation"] == MAIN) & table["verdict"].isin(JUDGED)]
    varied = table[~table["variation"].isin([MAIN, CUT])]
    counts = pd.crosstab(varied["id"], varied["outcome"])
    counts = counts.reindex(index=judged["id"], columns=list(OUTCOMES), fill_value=0)
    cut = table[table["variation"] == CUT].set_index("id")["verdict"]
    return counts.astype(int).assign(cut=cut.reindex(counts.index)).rename_axis(columns=None)
