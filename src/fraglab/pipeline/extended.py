"""Write the tables of the robustness study and of the open questions."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from fraglab.experiments import registry
from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.extended import conditions as extended
from fraglab.experiments.extended import skill_step
from fraglab.experiments.extended import tables as questions
from fraglab.experiments.extended.answers import answers
from fraglab.experiments.extended.robustness import Varied, robustness
from fraglab.experiments.extended.variants import variant_rows
from fraglab.experiments.registry import TABLES
from fraglab.experiments.shared.rows import Chunks
from fraglab.experiments.summary.verdicts import judge
from fraglab.pipeline.analyse import run_tables
from fraglab.pipeline.tabulate import write_chunks
from fraglab.results.tables import (
    ANALYSIS_DIGITS,
    StoredTables,
    load_table,
    write_table,
)
from fraglab.runs.store import RunStore
from fraglab.settings import Study, load_settings
from fraglab.stats.evidence import Tables


def tabulate_extended(folder: Path) -> None:
    """Write the tables that list the runs of the open questions and of the variations."""
    study, store = load_settings(folder), RunStore(folder)
    columns = {name: table.names for name, table in extended.data_tables(study).items()}
    # A question's run has only the scores of its own task, and the other columns stay empty.
    questions = (
        (name, pd.DataFrame(rows).reindex(columns=columns[name]))
        for name, rows in _question_rows(study, store, run_tables(folder))
    )
    variations = variant_rows("variation", extended.variants(study), store.runs)
    write_chunks(folder, chain(questions, variations), columns)


def analyse_extended(folder: Path) -> None:
    """Answer the open questions, and judge the claims under each variation, from the tables."""
    study, tables = load_settings(folder), run_tables(folder)
    cut = judge(_first_runs(tables, extended.cut(study)), study.seed)
    varied = dict(_judged_variations(study, folder))
    for name, rows in {
        "answers": answers(tables, study.extended.questions, study.seed),
        "robustness": robustness(load_table("claims", folder), cut, varied),
    }.items():
        write_table(folder, name, rows, TABLES[name].names, ANALYSIS_DIGITS)


def _judged_variations(study: Study, folder: Path) -> Iterator[tuple[str, Varied]]:
    stored = StoredTables(folder, [f"variation_{name}" for name in TABLES])
    for name, (conditions, affects) in extended.variations(study).items():
        own = {table: rows[rows["variation"] == name] for table, rows in stored.items()}
        tables = {
            table.removeprefix("variation_"): rows for table, rows in own.items() if len(rows)
        }
        steps = any(each.experiment == skill_step.NAME for each in conditions)
        if "sarsa_games" in tables or not steps:  # otherwise there is no such level of skill
            yield name, Varied(judge(tables, study.seed), affects)


def _first_runs(tables: Tables, study: Study) -> Tables:
    """The main study's tables, as a study with fewer runs would have made them."""
    return dict(tables) | {
        name: table[table["run"] < getattr(study, module).runs]
        for name, table in tables.items()
        if (module := TABLES[name].experiment) in study.experiments and "run" in table
    }


def _question_rows(study: Study, store: RunStore, tables: Tables) -> Chunks:
    """The questions' own runs, and the main study's that they are set against."""
    asked = extended.questions(study)
    own = [condition for conditions in asked.values() for condition in conditions]
    if asked.get("fair_budget") or asked.get("unfreezing"):
        runs = extended.cut(study).deathmatch.runs
        for condition in deathmatch.conditions(study):
            if condition.labels["controller"] != "two_objectives":
                yield from questions.fronts(condition, store.runs(replace(condition, runs=runs)))
    if asked.get("harder_games") or asked.get("parameters"):
        games = tables["sarsa_games"].assign(changed="nothing", game="in the paper's game")
        yield "question_games", games[games["run"] < study.extended.games]
    for condition in own:
        if condition.experiment in registry.EXTENDED.kinds:
            yield from registry.tabulate(condition, store.runs(condition))
    cells = [store.runs(each) for each in own if each.labels.get("policy") == "sarsa"]
    yield from questions.policies([game for _, game in run] for run in zip(*cells, strict=True))
