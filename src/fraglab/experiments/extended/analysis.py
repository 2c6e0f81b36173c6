"""Every table of the extended study that is worked out from its run tables."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

import pandas as pd

from fraglab.experiments.extended import skill_step
from fraglab.experiments.extended.answers import answers
from fraglab.experiments.extended.conditions import variations
from fraglab.experiments.extended.robustness import Varied, robustness
from fraglab.experiments.worlds import analysis as worlds
from fraglab.experiments.worlds import learners, summary
from fraglab.experiments.worlds.rows import GAMES
from fraglab.settings import Study
from fraglab.stats.evidence import Tables
from fraglab.study import registry
from fraglab.study.variants import cut
from fraglab.study.verdicts import judge_some


def analyse(
    study: Study, tables: Tables, claims: pd.DataFrame, varied: Tables
) -> dict[str, pd.DataFrame]:
    """The tables by name, from the run tables, the main study's `claims` and `variation_TABLE`."""
    by_name = _by_variation(varied)
    judged = robustness(
        claims,
        judge_some(_first_runs(tables, cut(study)), registry.claims().values(), study.seed),
        dict(_judged_variations(study, by_name)),
        worlds.judged_worlds(study, by_name),
    )
    listed = worlds.worlds(study, varied.get(GAMES))
    rows = summary.in_worlds(judged, claims, listed)
    readings = [name for name in listed if name not in registry.TABLES["worlds"].names]
    effects = summary.reading_effects(rows, list(map(str, readings)))
    return {
        "robustness": judged,
        "worlds": listed,
        "world_predictions": learners.world_predictions(listed),
        "claims_across_worlds": summary.claims_across_worlds(rows, effects),
        "reading_effects": effects,
        "answers": answers(tables, study.extended.questions, study.seed),
    }


def _by_variation(varied: Tables) -> Mapping[str, Tables]:
    """The run tables of each variation and world, under their plain names."""
    found: dict[str, dict[str, pd.DataFrame]] = defaultdict(dict)
    for table, rows in varied.items():
        judged = rows[rows["stage"] != 1] if "stage" in rows else rows  # stage 1 judges no claim
        for name, own in judged.groupby("variation"):
            found[str(name)][table.removeprefix("variation_")] = own
    return found


def _judged_variations(study: Study, varied: Mapping[str, Tables]) -> Iterator[tuple[str, Varied]]:
    for name, (conditions, affects) in variations(study).items():
        tables = varied.get(name, {})
        steps = any(each.experiment == skill_step.NAME for each in conditions)
        if "sarsa_games" in tables or not steps:  # otherwise there is no such level of skill
            yield name, Varied(judge_some(tables, registry.claims().values(), study.seed), affects)


def _first_runs(tables: Tables, study: Study) -> Tables:
    """The main study's tables, as a study with fewer runs would have made them."""
    return dict(tables) | {
        name: table[table["run"] < getattr(study, module).runs]
        for name, table in tables.items()
        if (module := registry.TABLES[name].experiment) in study.experiments and "run" in table
    }
