"""Write the tables of the robustness study and of the open questions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pandas as pd

from fraglab.experiments import registry
from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.extended import conditions as extended
from fraglab.experiments.extended import skill_step
from fraglab.experiments.extended import tables as questions
from fraglab.experiments.extended.answers import answers
from fraglab.experiments.extended.robustness import Varied, robustness
from fraglab.experiments.registry import TABLES
from fraglab.experiments.shared.rows import Chunks
from fraglab.experiments.summary.verdicts import judge
from fraglab.pipeline.analyse import run_tables
from fraglab.results.tables import ANALYSIS_DIGITS, RUN_DIGITS, load_table, write_table
from fraglab.runs.store import RunStore
from fraglab.settings import Study, load_settings

Tables = dict[str, pd.DataFrame]


def extended_tables(folder: Path) -> None:
    """Write the run tables of the open questions, their answers and the table `robustness`."""
    study, store = load_settings(folder), RunStore(folder)
    tables = dict(run_tables(folder))

    made = _collected(_question_rows(study, store, tables))
    for name in registry.table_names("extended", [registry.EXTENDED]):
        # The answers rest on the tables as they are stored, so that a reader gets the same.
        write_table(folder, name, made.get(name, pd.DataFrame()), TABLES[name].names, RUN_DIGITS)
        tables[name] = load_table(name, study=folder)
    rows = answers(tables, study.extended.questions, study.seed)
    write_table(folder, "answers", rows, TABLES["answers"].names, ANALYSIS_DIGITS)

    cut = _first_runs(tables, extended.cut(study))
    varied = dict(_judged_variations(study, store))
    claims = load_table("claims", study=folder)
    rows = robustness(claims, judge(cut, study.seed), varied)
    write_table(folder, "robustness", rows, TABLES["robustness"].names, ANALYSIS_DIGITS)


def _first_runs(tables: Tables, study: Study) -> Tables:
    """The main study's tables, as a study with fewer runs would have made them."""
    return tables | {
        name: table[table["run"] < getattr(study, module).runs]
        for name, table in tables.items()
        if (module := TABLES[name].experiment) in study.experiments and "run" in table
    }


def _judged_variations(study: Study, store: RunStore) -> Iterator[tuple[str, Varied]]:
    for name, (conditions, affects) in extended.variations(study).items():
        stepped = [each for each in conditions if each.experiment == skill_step.NAME]
        if stepped and not store.run(stepped[0], 0):
            continue  # There is no such skill level.
        chunks = (
            chunk
            for condition in conditions
            for chunk in registry.tabulate(skill_step.unguarded(condition), store.runs(condition))
        )
        yield name, Varied(judge(_collected(chunks), study.seed), affects)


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


def _collected(chunks: Chunks) -> Tables:
    pieces = defaultdict(list)
    for name, piece in chunks:
        if isinstance(piece, pd.DataFrame):
            pieces[name].append(piece)
    return {name: pd.concat(frames, ignore_index=True) for name, frames in pieces.items()}
