"""Judge the claims in every world, and list the worlds: the table `worlds`."""

from collections.abc import Iterator, Mapping
from typing import Any

import pandas as pd

from fraglab.experiments.sarsa import published
from fraglab.experiments.sarsa.claims import KILLS, REWARD
from fraglab.experiments.sarsa.implausibility import IMPLAUSIBLE
from fraglab.experiments.worlds import design, learners
from fraglab.experiments.worlds.columns import TABLES
from fraglab.experiments.worlds.draw import implausibilities
from fraglab.experiments.worlds.readings import has_worlds, readings
from fraglab.experiments.worlds.rows import stage_games
from fraglab.experiments.worlds.stages import Numbering
from fraglab.plan import claims
from fraglab.settings import Study
from fraglab.settings.worlds import PAPERS
from fraglab.stats.evidence import Tables
from fraglab.study import registry
from fraglab.study.verdicts import judge_some

JUDGED_IN_STAGE = {2: ("D1", "D2"), 3: ("D3", "D3b", "D5", "D5b")}


def judged_worlds(study: Study, varied: Mapping[str, Tables]) -> dict[str, pd.DataFrame]:
    """Each world's claims. `varied` holds the run tables of every variation and world, by name."""
    ran = set(study.experiments) - {"sarsa"}
    first = [claim for claim in claims().values() if claim.experiment in ran]
    judged = {
        each.name: judge_some(varied[each.name], first, study.seed) for each in design.worlds(study)
    }
    for name, tables in varied.items() if has_worlds(study, "glavin") else ():
        if "sarsa_games" in tables and (
            parts := list(_stage_claims(tables["sarsa_games"], study.seed))
        ):
            judged[name] = pd.concat(parts, ignore_index=True)
    return judged


def _stage_claims(games: pd.DataFrame, seed: int) -> Iterator[pd.DataFrame]:
    for stage, ids in JUDGED_IN_STAGE.items():
        own = games[games["stage"] == stage]
        if stage == 2:  # the plan counts each of these games as a run, so they are made one cell
            own = own.assign(**{"gamma": 0.0, "lambda": 0.0})
        if len(own):
            yield judge_some({"sarsa_games": own}, [registry.claims()[each] for each in ids], seed)


def world_columns(study: Study) -> list[str]:
    """The columns of the table `worlds`, with one for each reading."""
    papers = (paper for paper in PAPERS if has_worlds(study, paper))
    own = dict.fromkeys(each.name for paper in papers for each in readings(study, paper))
    names = TABLES["worlds"].names
    return [*names[:3], *own, *names[3:]]


def worlds(study: Study, games: pd.DataFrame | None) -> pd.DataFrame:
    """The table `worlds`. `games` is the table `variation_sarsa_games`, if the study has one."""
    rows: list[dict[str, Any]] = [
        {"world": each.name, "paper": "van_hoorn", "stage": 1, **each.values}
        for each in design.worlds(study)
    ]
    if games is not None and has_worlds(study, "glavin"):
        rows += _glavin_rows(study, games)
    return pd.DataFrame(rows).reindex(columns=world_columns(study))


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
