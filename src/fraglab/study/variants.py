"""A variant is a study with some settings changed. Variations, worlds and a sweep's cells all are.

The runs of several variants go into one table for each run table, with columns that say whose each
row is.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from fraglab.experiments.extended import skill_step
from fraglab.experiments.sarsa import runs as sarsa
from fraglab.results.columns import Column, Table
from fraglab.settings import EXPERIMENTS, Study
from fraglab.settings.reference import spelt
from fraglab.study import registry
from fraglab.study.conditions import Condition, identity

if TYPE_CHECKING:
    from fraglab.study.rows import Chunks, Runs


class Variant(NamedTuple):
    """The runs that a changed study gives.

    Attributes:
        labels: The values of the columns that tell its rows from those of other variants.
        conditions: All conditions of the experiments that it reports, reused ones included.
    """

    labels: Mapping[str, Any]
    conditions: list[Condition]


def value_label(study: Study, setting: str, value: Any) -> str:
    """A setting's value as it stands in a table. A map is known there by its name."""
    if setting.endswith((".map", ".maps")):
        names = [study.map(each).name for each in (value if isinstance(value, list) else [value])]
        return names[0] if len(names) == 1 else spelt(names)
    return "unlimited" if value is None else spelt(value)


def cut(study: Study) -> Study:
    """The study with no more runs than a variation or a world gets."""
    sections: dict[str, Any] = {}
    for name in EXPERIMENTS:
        section = getattr(study, name)
        most = study.extended.sarsa_runs if name == "sarsa" else study.extended.runs
        sections[name] = section.model_copy(update={"runs": min(section.runs, most)})
    return study.model_copy(update=sections)


def conditions_by_identity(study: Study, main: Study) -> dict[str, Condition]:
    """The conditions of a study's experiments, at the skill that `main` calibrates (R20)."""
    return {
        identity(condition): condition
        for name in study.experiments
        for condition in (
            sarsa.conditions(study, main)
            if name == "sarsa"
            else registry.runs_module(name).conditions(study)
        )
    }


def variant_tables(
    prefix: str, variants: Iterable[Variant], labels: list[Column]
) -> dict[str, Table]:
    """Describe the tables `PREFIX_TABLE`, for each run table that the variants have runs for."""
    conditions = (condition for variant in variants for condition in variant.conditions)
    kinds = dict.fromkeys(skill_step.unguarded(condition).experiment for condition in conditions)
    return {
        f"{prefix}_{name}": Table(
            prefix,
            f"The rows of `{name}` for each {prefix}.",
            (*labels, *registry.TABLES[name].columns),
        )
        for kind in kinds
        for name in registry.table_names(kind)
    }


def variant_rows(
    prefix: str, variants: Iterable[Variant], read: Callable[[Condition], Runs]
) -> Chunks:
    """The rows of those tables, from the runs that `read` gives."""
    for variant in variants:
        for condition in variant.conditions:
            # A variant that asks for a skill that does not exist has runs without any arrays.
            if condition.experiment == skill_step.NAME and not next(iter(read(condition)))[1]:
                continue
            for name, rows in registry.tabulate(skill_step.unguarded(condition), read(condition)):
                if name in registry.TABLES:
                    yield f"{prefix}_{name}", rows.assign(**variant.labels)  # type: ignore[union-attr]
