"""Judge the claims in every world, list the worlds, and sum them up."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, REWARD
from fraglab.experiments.sarsa.implausibility import IMPLAUSIBLE
from fraglab.experiments.worlds import design, learners, summary
from fraglab.experiments.worlds.draw import implausibilities
from fraglab.experiments.worlds.readings import has_worlds
from fraglab.experiments.worlds.rows import GAMES, stage_games
from fraglab.experiments.worlds.stages import Numbering
from fraglab.experiments.worlds.tables import TABLES, reading_names, tables_of
from fraglab.settings import Study
from fraglab.settings.extended import MAIN
from fraglab.study import registry
from fraglab.study.results import StudyTables
from fraglab.study.variants import by_variant
from fraglab.study.verdicts import judge_some

JUDGED_IN_STAGE = {2: ("D1", "D2"), 3: ("D3",)}


def robustness(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    """Each claim in the main study and in each world. A world judges its own experiments."""
    study, judged = tables.study, [tables["claims"].assign(variation=MAIN)]
    whole = {
        each.labels["variation"]: {condition.experiment for condition in each.conditions}
        for each in (*design.worlds(study), *design.listed_worlds(study))
    }
    for (name,), own in by_variant(tables, "variation", ["variation"]):
        claims = (each for each in registry.claims().values() if each.experiment in whole[name])
        parts = [judge_some(own, claims, seed)] if name in whole else _by_stage(own, seed)
        judged += [part.assign(variation=name) for part in parts]
    rows = pd.concat(judged).reindex(columns=TABLES["robustness"].names)
    return tables["claims"][["id"]].merge(rows, on="id")


def _by_stage(tables: dict[str, pd.DataFrame], seed: int) -> Iterator[pd.DataFrame]:
    """The claims of one of the second paper's worlds."""
    for stage, ids in JUDGED_IN_STAGE.items():
        games = tables["sarsa_games"]
        own = games[(games["stage"] == stage) & (games["policy"] != "frozen")]
        if stage == 2:  # the plan counts each of these games as a run, so they are made one cell
            own = own.assign(**{"gamma": 0.0, "lambda": 0.0})
        if len(own):
            yield judge_some({"sarsa_games": own}, [registry.claims()[each] for each in ids], seed)


def worlds(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    study = tables.study
    rows: list[dict[str, Any]] = [
        {"world": each.labels["variation"], "paper": "van_hoorn", "stage": 1, **each.labels}
        for each in design.worlds(study)
    ]
    if has_worlds(study, "glavin"):
        rows += _glavin_rows(study, tables[GAMES])
    rows += [{"world": name, "stage": 1} for name in study.extended.variations]
    return pd.DataFrame(rows).reindex(columns=tables_of(study)["worlds"].names)


def world_predictions(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    return learners.world_predictions(tables["worlds"])


def reading_effects(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    return summary.reading_effects(_in_worlds(tables), reading_names(tables.study))


def claims_across_worlds(tables: StudyTables, seed: int = 1) -> pd.DataFrame:
    return summary.claims_across_worlds(_in_worlds(tables), tables["reading_effects"])


def _in_worlds(tables: StudyTables) -> pd.DataFrame:
    return summary.in_worlds(tables["robustness"], tables["claims"], tables["worlds"])


def _glavin_rows(study: Study, games: pd.DataFrame) -> list[dict[str, Any]]:
    numbering, deaths = Numbering.of(study), study.sarsa.deaths
    random, learning = (games[games["policy"] == policy] for policy in ("random", "sarsa"))
    rows: dict[Any, dict[str, Any]] = {}
    for stage, policy in ((1, "random"), (2, "sarsa")):
        means = random[random["stage"] == stage].groupby("variation")[[KILLS, REWARD]].mean()
        by_world: Any = means.add_prefix("random_").to_dict("index")
        found = implausibilities(stage_games(games, study, stage), published.scores(policy), deaths)
        for world, value in found.items():
            name = numbering.name(world, stage)
            passed = deaths == published.DEATHS and value < IMPLAUSIBLE
            rows[name] = {"world": name, "paper": "glavin", "stage": stage, **by_world[name]}
            rows[name] |= numbering.values(name) | {"implausibility": value, "passed": passed}
    for world_name, own in learning[learning["stage"] == 2].groupby("variation"):
        rows[world_name] |= learners.statistics(own)
    for world_name, own in learning[learning["stage"] == 3].groupby("variation"):
        rows[world_name] |= {"stage": 3, **learners.contrast(own, study.seed)}
    return list(rows.values())
