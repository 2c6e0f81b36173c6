"""What the article and the README say of a study's worlds and open questions."""

from pathlib import Path
from typing import Any

import pandas as pd

from fraglab.experiments.deathmatch.claims import net_score
from fraglab.experiments.extended.prose import best_rates
from fraglab.experiments.worlds import prose
from fraglab.experiments.worlds.readings import has_worlds
from fraglab.plotting.claim_rows import statements
from fraglab.report.catalogue import exhibits
from fraglab.report.typeset import records
from fraglab.study.results import Results

FIGURES = ("worlds_claims", "worlds_predictions")


def has_played_worlds(folder: Path) -> bool:
    return (folder / "tables" / "claims_across_worlds.csv").exists() and bool(
        Results(folder).settings.extended.worlds
    )


def figure_files(folder: Path) -> list[Path]:
    """The article's figures of the worlds. An installed package has the published tables alone."""
    paths = (folder / "figures" / f"{name}.svg" for name in FIGURES)
    return [path for path in paths if path.exists()]


def claims_across(results: Results) -> list[dict[str, Any]]:
    """Each claim across its worlds. Its median and range stand as an estimate and its interval."""
    across, claims = results.table("claims_across_worlds"), results.table("claims")
    rules = claims[["id", "threshold"]].assign(words=statements(claims))
    words = across["reading"].map(prose.reading_names(results.settings))
    rows = across.assign(reading_words=words).merge(rules, on="id")
    return records(
        rows.rename(columns={"median": "estimate", "lowest": "ci_low", "highest": "ci_high"})
    )


def contents(results: Results) -> dict[str, Any]:
    """Everything of the extended study that the article reads."""
    study, worlds = results.settings, results.table("worlds")
    predicted, answers = results.table("world_predictions"), results.table("answers")
    asked = set(answers["contrast"])
    drawn = {path.stem for path in figure_files(results.folder)}
    return {
        "claims": claims_across(results),
        "tally": prose.tally(results.table("claims_across_worlds")),
        "designed": int((worlds["paper"] == "van_hoorn").sum()),
        "stages": prose.stages(study, worlds) if has_worlds(study, "glavin") else "",
        "predictions": prose.predictions(predicted),
        "missed": list(predicted.loc[predicted["outcome"] == "missed", "statistic"]),
        "effects": records(results.table("reading_effects")),
        "explorer_alone": _explorer_alone(results) if "selector_lead" in asked else None,
        "best_rates": best_rates(results.table("question_rates")) if "range_lead" in asked else "",
        "contrasts": _contrasts(worlds.dropna(subset="contrast")),
        "answers": records(answers),
        "figures": {
            each.name: {"title": each.title, "caption": each.caption}
            for each in exhibits(study, "extended")
            if each.name in drawn
        },
    }


def _explorer_alone(results: Results) -> dict[str, float]:
    """The mean scores of a match in which the explorer acts throughout."""
    rows = results.table("question_retests").query("case == 'explore'")
    return {
        "net": float(net_score(rows).mean()),
        "kills_minus_deaths": float((rows["test_kills"] - rows["test_deaths"]).mean()),
    }


def _contrasts(worlds: pd.DataFrame) -> dict[str, Any] | None:
    """The effect of long traces, over the worlds whose means match the paper's."""
    if worlds.empty or not worlds["passed"].all():
        return None
    return {
        "worlds": len(worlds),
        "lowest": worlds["contrast"].min(),
        "highest": worlds["contrast"].max(),
        "positive": int((worlds["contrast_ci_low"] > 0).sum()),
        "negative": int((worlds["contrast_ci_high"] < 0).sum()),
        "median_power": worlds["paper_power"].median(),
    }
