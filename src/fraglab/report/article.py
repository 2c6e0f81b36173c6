"""The article, which `paper/article/` holds as prose written for the published study."""

import filecmp
import tempfile
from pathlib import Path
from typing import Any

from fraglab import plan
from fraglab.agents.modes import DANGER
from fraglab.experiments.registry import derived_tables, exhibits, run_tables
from fraglab.experiments.sarsa.policy_figure import greedy_percentages
from fraglab.plotting.style import use_style
from fraglab.report.draw import write
from fraglab.report.typeset import compile_pdf, records
from fraglab.settings import Study
from fraglab.settings.reference import changed_settings
from fraglab.stats.pareto import best_members
from fraglab.study.experiment import Stage
from fraglab.study.results import Results
from fraglab.support.paths import published_folder

_PLAN = ("readings", "inconsistencies", "differences", "history", "worlds")


def has_published_results(results: Results, *, extended: bool) -> bool:
    """Whether a study has the published settings, plan and runs, and so the same conclusions."""
    study, reference = results.settings, published_folder()
    if changed_settings(study) or not plan.is_committed():
        return False
    compared = _run_tables(study, "main") + _run_tables(study, "extended") * extended
    return filecmp.cmpfiles(results.folder, reference, compared, shallow=False)[0] == compared


def gets_the_article(results: Results, *, extended: bool) -> bool:
    """The article reports the extended study too, so that must have been published."""
    return has_published_results(results, extended=extended) and all(
        (published_folder() / name).exists() for name in _run_tables(results.settings, "extended")
    )


def _run_tables(study: Study, stage: Stage) -> list[str]:
    return [f"tables/{n}.csv" for each in run_tables(study, stage) for n in each.tables]


def article(results: Results, *, extended: bool) -> bytes:
    """Typeset it. A study without an `extended` part of its own quotes the published one."""
    study = results.settings
    later = results if extended else Results(published_folder())
    own, further = exhibits(study, "main", "sweep"), exhibits(study, "extended")
    data = article_data(results, later) | {
        "quoted": not extended,
        "exhibits": [each.for_typst() for each in own + further],
    }
    with tempfile.TemporaryDirectory() as scratch:
        figures = results.folder / "figures"
        drawn = figures if extended else Path(scratch)
        if not extended:  # An installed package has the published tables, but not their figures.
            use_style()
            for each in further:
                write(each, later, drawn)
        files = [figures / each.files[1] for each in own] + [drawn / e.files[1] for e in further]
        return compile_pdf("article/main.typ", data, study, files)


def article_data(main: Results, later: Results) -> dict[str, Any]:
    """The plan and the tables that the article reads. `later` has the extended study."""
    study = main.settings
    tables = {name: main.table(name) for name in derived_tables(study, "main")}
    tables |= {name: later.table(name) for name in derived_tables(study, "extended")}
    sections = {name: plan.section(name) for name in _PLAN}
    return {
        "tables": {name: records(table) for name, table in tables.items()},
        "summaries": _summaries(main, later),
        "settings": study.model_dump(mode="json", by_alias=True),
        "plan": sections | {"simplifications": plan.simplifications(), "coverage": plan.coverage()},
    }


def _summaries(main: Results, later: Results) -> dict[str, list[Any]]:
    """What the article quotes from tables of runs, which are too long to hand to Typst."""
    unevolved = main.table("deathmatch_initial_fronts").query("controller == 'monolithic'")
    lives = main.table("sarsa_curves").query("policy == 'sarsa'")
    danger = main.table("sarsa_policies").query("mode == 'danger'")
    cells = later.table("step_sarsa_games").groupby(["alpha", "gamma", "lambda"])
    rates = later.table("question_rates").groupby(["alpha", "epsilon"])
    return {
        "unevolved_damage": best_members(unevolved, "damage")["test_damage"].tolist(),
        "kills_by_life": lives.groupby("life")["kills"].mean().tolist(),
        "firing_ends_best": greedy_percentages(danger, DANGER)["ShootPrimary"].tolist(),
        "step_cells": records(cells["kill_death_difference"].mean().reset_index()),
        "rate_cells": records(rates["kill_death_difference"].mean().reset_index()),
    }
