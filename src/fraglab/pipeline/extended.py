"""Write the tables of the extended study."""

from dataclasses import replace
from itertools import chain
from pathlib import Path

import pandas as pd

from fraglab.experiments.deathmatch import runs as deathmatch
from fraglab.experiments.extended import analysis, skill_step
from fraglab.experiments.extended import conditions as extended
from fraglab.experiments.extended import tables as questions
from fraglab.experiments.worlds import design
from fraglab.experiments.worlds.rows import GAMES, design_rows, game_rows, world_rows
from fraglab.experiments.worlds.stages import stages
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
from fraglab.study import registry
from fraglab.study.conditions import Condition, identity
from fraglab.study.registry import TABLES
from fraglab.study.rows import Chunks, Runs
from fraglab.study.variants import cut, variant_rows


def tabulate_extended(folder: Path) -> None:
    """Write the tables that list the runs of the open questions, the worlds and the variations."""
    study, store = load_settings(folder), RunStore(folder)
    columns = {name: table.names for name, table in extended.data_tables(study).items()}
    chunks = chain(
        _question_rows(study, store, run_tables(folder)),
        world_rows(study, store.runs),
        variant_rows("variation", extended.variants(study), store.runs),
    )
    # A question's run has only the scores of its own task, and a world only those that are kept.
    whole = ((name, pd.DataFrame(rows).reindex(columns=columns[name])) for name, rows in chunks)
    write_chunks(folder, whole, columns)


def analyse_extended(folder: Path) -> None:
    """Answer the open questions, and judge the claims in every world and variation."""
    for name, rows in analysed_extended(folder).items():
        write_table(folder, name, rows, list(rows.columns), ANALYSIS_DIGITS)


def analysed_extended(folder: Path) -> dict[str, pd.DataFrame]:
    """The tables of the extended study's analysis, as they follow from its run tables."""
    study = load_settings(folder)
    varied = StoredTables(folder, [f"variation_{name}" for name in TABLES])
    return analysis.analyse(study, run_tables(folder), load_table("claims", folder), varied)


def rows_of_runs(study: Study, condition: Condition, runs: Runs) -> Chunks:
    """The rows that these runs give, if they are a world's or of an open question's own kind."""
    name, listed = identity(condition), list(runs)
    if condition.experiment.startswith("questions.") and condition.experiment != skill_step.NAME:
        yield from registry.tabulate(condition, listed)
    for stage, conditions in stages(study).items():
        if name in map(identity, conditions):
            yield GAMES, game_rows(study, stage, condition, listed)
    for world in design.worlds(study):
        if any(identity(each) == name and listed[-1][0] < each.runs for each in world.conditions):
            yield from design_rows(world._replace(conditions=[condition]), lambda _: listed)


def _question_rows(study: Study, store: RunStore, tables: Tables) -> Chunks:
    """The questions' own runs, and the main study's that they are set against."""
    asked = extended.questions(study)
    own = [condition for conditions in asked.values() for condition in conditions]
    if asked.get("fair_budget") or asked.get("unfreezing"):
        runs = cut(study).deathmatch.runs
        for condition in deathmatch.conditions(study):
            if condition.labels["controller"] != "two_objectives":
                yield from questions.fronts(condition, store.runs(replace(condition, runs=runs)))
    if asked.get("harder_games") or asked.get("parameters"):
        games = tables["sarsa_games"].assign(changed="nothing", game="in the paper's game")
        yield "question_games", games[games["run"] < study.extended.games]
    for condition in own:
        if condition.experiment in registry.EXTENDED.kinds:
            yield from registry.tabulate(condition, store.runs(condition))
    for condition in asked.get("alpha_epsilon", ()):
        yield from questions.rates(condition, store.runs(condition))
    grid = (each for each in asked.get("parameters", ()) if each.labels.get("policy") == "sarsa")
    cells = [store.runs(each) for each in grid]
    yield from questions.policies([game for _, game in run] for run in zip(*cells, strict=True))
