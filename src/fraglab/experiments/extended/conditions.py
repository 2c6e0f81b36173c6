"""Which conditions the worlds, the variations and the open questions have."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from fraglab.experiments.extended import (
    alpha_epsilon,
    fair_budget,
    grids,
    retests,
    round_robin,
    skill_step,
    unfreezing,
)
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.experiments.worlds import design
from fraglab.experiments.worlds.columns import KEPT, STAGE
from fraglab.experiments.worlds.readings import has_worlds
from fraglab.experiments.worlds.stages import stages
from fraglab.results.columns import Column, Table
from fraglab.settings import Study, vary
from fraglab.settings.sections import MAX_SKILL
from fraglab.study.conditions import Condition
from fraglab.study.registry import EXTENDED, TABLES
from fraglab.study.variants import (
    Variant,
    conditions_by_identity,
    cut,
    variant_tables,
)
from fraglab.yaml_input.values import to_whole


class Variation(NamedTuple):
    """The study with fewer runs, and with some settings changed.

    Attributes:
        conditions: All conditions of the experiments that it affects, reused ones included.
        affects: (experiment, map) for each condition that it changes, adds or removes. The map
            is also given as "", which stands for the experiment as a whole.
    """

    conditions: list[Condition]
    affects: set[tuple[str, str]]


def extended_conditions(study: Study) -> list[Condition]:
    """The conditions of the worlds, the variations and the open questions."""
    groups = [
        *(each.conditions for each in design.worlds(study)),
        *stages(study).values(),
        *(each.conditions for each in variations(study).values()),
        *questions(study).values(),
    ]
    return [condition for group in groups for condition in group]


def variations(study: Study) -> dict[str, Variation]:
    """Each chosen variation, with what it affects: the conditions whose keys it changes."""
    before = conditions_by_identity(study, study)
    found = {}
    for name, changes in study.extended.chosen_variations().items():
        if _lacks_level(study, changes):
            continue
        varied = cut(vary(study, changes, f"the variation {name}"))
        after = conditions_by_identity(varied, study)
        affects = {
            (condition.experiment, str(map_))
            for condition in ((before | after)[each] for each in before.keys() ^ after.keys())
            for map_ in ("", condition.labels.get("map", ""))
        }
        conditions = [
            condition if each in before else skill_step.guarded(condition)
            for each, condition in after.items()
            if (condition.experiment, "") in affects
            and (each in before or condition.labels.get("controller") != "two_objectives")
        ]
        found[name] = Variation(conditions, affects)
    return found


def variants(study: Study) -> list[Variant]:
    """The variations, labelled as in their tables."""
    return [
        Variant({"variation": name}, each.conditions) for name, each in variations(study).items()
    ]


def data_tables(study: Study) -> dict[str, Table]:
    """The tables that list the runs of the open questions, the worlds and the variations."""
    own = {name: table for name, table in EXTENDED.tables().items() if table.experiment}
    label = Column("variation", "", "The name of the variation or the world")
    varied = _world_tables(study, label) | variant_tables("variation", variants(study), [label])
    if has_worlds(study, "glavin"):
        games = varied["variation_sarsa_games"]
        varied["variation_sarsa_games"] = games._replace(columns=(*games.columns, STAGE))
    return own | varied


def _world_tables(study: Study, label: Column) -> dict[str, Table]:
    return {
        f"variation_{name}": Table(
            "variation",
            f"The rows of `{name}` for each world, in the columns that the claims read.",
            (label, *(column for column in TABLES[name].columns if column.name in kept)),
        )
        for name, kept in KEPT.items()
        if (kind := TABLES[name].experiment) in study.experiments
        and has_worlds(study, "glavin" if kind == "sarsa" else "van_hoorn")
    }


def _lacks_level(study: Study, changes: Any) -> bool:
    """Whether the changes do nothing but move a named skill out of 0 to 7."""
    match changes, study.sarsa.opponent_skill:
        case {"sarsa": {"skill_offset": offset, **others}}, int(skill) if not others:
            return not 0 <= skill + to_whole(offset) <= MAX_SKILL
    return False


# For each question, the experiments and deathmatch controllers that each of its parts builds on.
_FIGHTERS = {"hierarchical", "monolithic"}
_PARTS: Mapping[str, list[tuple[set[str], Callable[[Study], list[Condition]]]]] = {
    "fair_budget": [(_FIGHTERS, fair_budget.conditions)],
    "unfreezing": [({"hierarchical"}, unfreezing.conditions)],
    "switching": [({"hierarchical"}, retests.switching)],
    "generalisation": [({"deathmatch"}, retests.other_games), (set(), retests.other_maps)],
    "harder_games": [({"sarsa"}, grids.harder)],
    "parameters": [
        ({"sarsa"}, grids.flat),
        ({"sarsa"}, lambda study: sarsa.conditions(cut(study))),
    ],
    "alpha_epsilon": [({"sarsa"}, alpha_epsilon.conditions)],
    "round_robin": [(_FIGHTERS | {"sarsa"}, round_robin.conditions)],
}


def questions(study: Study) -> dict[str, list[Condition]]:
    """Each chosen question's conditions; none if the study leaves out what it builds on."""
    ran: set[str] = {*study.experiments}
    if "deathmatch" in ran:
        ran.update(study.deathmatch.controllers)
    return {
        name: [each for needs, part in _PARTS[name] if needs <= ran for each in part(study)]
        for name in study.extended.questions
    }
