"""What the worlds say of each claim: the tables `claims_across_worlds` and `reading_effects`."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from fraglab.experiments.worlds.tables import TABLES
from fraglab.stats.intervals import ALPHA
from fraglab.stats.verdicts import JUDGED, ROUNDING, Verdict

ROBUST, FAILS, DEPENDS = CONCLUSIONS = ("robust", "fails throughout", "depends on the reading")


def in_worlds(robustness: pd.DataFrame, claims: pd.DataFrame, worlds: pd.DataFrame) -> pd.DataFrame:
    """One row for each claim with a threshold and each world that ran it, with its readings.

    `on_side` says whether the estimate is on the claim's side. An undefined one is not.
    """
    rules = claims.loc[claims["threshold"].notna(), ["id", "side", "threshold"]]
    rows = rules.merge(robustness[robustness["verdict"] != Verdict.NOT_RUN], on="id")
    rows = rows.merge(worlds, left_on="variation", right_on="world")
    lead = (rows["estimate"] - rows["threshold"]) * rows["side"].map({">": 1, "<": -1})
    return rows.assign(on_side=lead > ROUNDING * rows["threshold"].abs())


def conclusion(on_side: int, worlds: int) -> str:
    """The plan's word for a claim whose estimate is on its side in so many of the worlds."""
    if 10 * on_side >= 9 * worlds:
        return ROBUST
    return FAILS if 10 * on_side <= worlds else DEPENDS


def reading_effects(rows: pd.DataFrame, readings: Sequence[str]) -> pd.DataFrame:
    """The table `reading_effects`, from the rows of `in_worlds`."""
    found = []
    for claim, own in rows.dropna(subset="estimate").groupby("id", sort=False):
        effects = [{"id": claim, **row} for name in readings for row in _effect(own, name)]
        # Rounding keeps readings that tie in the plan's order on every machine.
        found += sorted(effects, key=lambda row: -round(row["explained"], 9))
    return pd.DataFrame(found, columns=TABLES["reading_effects"].names)


def _effect(rows: pd.DataFrame, reading: str) -> Iterator[dict[str, Any]]:
    values = rows.groupby(reading)
    if not 1 < values.ngroups < len(rows) or rows["estimate"].nunique() == 1:
        return
    left = ((rows["estimate"] - values["estimate"].transform("mean")) ** 2).sum()
    explained = 1 - left / (len(rows) - values.ngroups) / rows["estimate"].var()
    for value, own in values:
        shares = {"share_on_side": own["on_side"].mean(), "explained": explained}
        yield {
            "reading": reading,
            "value": value,
            "worlds": len(own),
            "estimate": own["estimate"].mean(),
            **shares,
        }


def claims_across_worlds(rows: pd.DataFrame, effects: pd.DataFrame) -> pd.DataFrame:
    """The table `claims_across_worlds`, from the rows of `in_worlds` and the readings' effects."""
    strongest = effects.drop_duplicates("id").set_index("id")[["reading", "explained"]]
    found = [
        {"id": claim, **_across(own), **strongest.to_dict("index").get(claim, {})}
        for claim, own in rows.groupby("id", sort=False)
    ]
    return pd.DataFrame(found, columns=TABLES["claims_across_worlds"].names)


def _across(rows: pd.DataFrame) -> dict[str, Any]:
    estimates, judged = rows["estimate"], rows["verdict"].isin(JUDGED).all()
    # A 95% interval is this many standard errors wide, by Student's t.
    widths = 2 * stats.t.isf(ALPHA / 2, rows["runs"].clip(lower=2) - 1)
    noise = (((rows["ci_high"] - rows["ci_low"]) / widths) ** 2).mean()
    return {
        "worlds": len(rows),
        **{each.replace(" ", "_"): int((rows["verdict"] == each).sum()) for each in JUDGED},
        **dict(zip(("lowest", "median", "highest"), estimates.quantile([0, 0.5, 1]), strict=True)),
        "share_on_side": rows["on_side"].mean(),
        "conclusion": conclusion(rows["on_side"].sum(), len(rows))
        if judged
        else Verdict.TOO_FEW_RUNS.value,
        "noise": np.minimum(noise / estimates.var(), 1) if estimates.nunique() > 1 else np.nan,
    }
