"""Typeset extended.pdf from a study's tables and figures."""

from pathlib import Path
from typing import Any

from fraglab import plan
from fraglab.experiments.extended import prose
from fraglab.experiments.extended.robustness import OUTCOMES, outcome_counts
from fraglab.experiments.sarsa.claims import TOO_FEW_GAMES
from fraglab.experiments.worlds import prose as world_prose
from fraglab.experiments.worlds.readings import has_worlds, readings
from fraglab.report.catalogue import exhibits
from fraglab.report.typeset import compile_pdf, records
from fraglab.report.worlds import contents as world_contents
from fraglab.settings.worlds import PAPERS
from fraglab.study.results import Results


def write_extended_report(folder: Path) -> None:
    """Write `extended.pdf`."""
    compile_pdf("extended.typ", contents(Results(folder)), folder, folder / "extended.pdf")


def contents(results: Results) -> dict[str, Any]:
    """Everything that the document's text reads."""
    table, claims = results.table("robustness"), results.table("claims")
    claims = claims[["id", "statement", "threshold", "verdict"]].rename(columns={"verdict": "main"})
    table = table[~table["variation"].isin(results.table("worlds")["world"])]
    rows = table.merge(claims, on="id")
    variations = [
        {
            "name": name,
            "settings": prose.spelt(changes),
            "exists": not own.empty,
            **{outcome: int((own["outcome"] == outcome).sum()) for outcome in OUTCOMES},
        }
        for name, changes in results.settings.extended.chosen_variations().items()
        for own in [table[table["variation"] == name]]
    ]
    return {
        "worlds": _worlds(results),
        "summary": prose.robustness_summary(table),
        "cutting": prose.effect_of_cutting(table),
        "variations": variations,
        "counts": records(outcome_counts(table).reset_index().merge(claims, on="id")),
        "robustness": records(rows),
        "changed": records(prose.changed_verdicts(rows)),
        "rule": plan.section("questions")["rule"],
        "questions": [_question(results, each) for each in plan.section("questions")["questions"]],
        "contrasts": prose.contrasts(),
        "figures": {
            each.name: {"caption": each.caption, "question": each.question}
            for each in exhibits(results.settings, "extended")
        },
    }


def _worlds(results: Results) -> dict[str, Any]:
    study, worlds = results.settings, results.table("worlds")
    names = world_prose.reading_names(study)
    d3 = results.table("robustness").query("id == 'D3' and verdict == 'inconclusive'")
    lacking = d3["variation"].isin(worlds["world"]) & d3["note"].fillna("").str.contains(
        TOO_FEW_GAMES
    )
    last = worlds[worlds["stage"] == 3]
    return {
        **world_contents(results),
        "lacking": int(lacking.sum()),
        "readings": {
            paper: [
                {"name": each.name, "words": names[each.name]} for each in readings(study, paper)
            ]
            for paper in PAPERS
            if has_worlds(study, paper)
        },
        "design": records(worlds[worlds["paper"] == "van_hoorn"]),
        "last_stage": records(
            last.rename(
                columns={
                    "contrast": "estimate",
                    "contrast_ci_low": "ci_low",
                    "contrast_ci_high": "ci_high",
                }
            )
        ),
    }


def _question(results: Results, planned: dict[str, str]) -> dict[str, Any]:
    name, answers = planned["name"], results.table("answers")
    rows = records(answers[answers["question"] == name])
    return planned | {
        "answer": prose.answer(answers, name),
        "brief": prose.answer(answers, name, brief=True),
        "background": prose.background(results, name) if rows else "",
        "rows": [
            row | {"title": prose.case_title(row["contrast"], row["case"] or "")} for row in rows
        ],
    }
