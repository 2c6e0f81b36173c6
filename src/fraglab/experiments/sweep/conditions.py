"""The runs of a sweep: for each cell, the conditions of the experiments that the sweep affects."""

from fraglab.results.columns import Column, Table
from fraglab.settings import Study, vary
from fraglab.settings.sweep import cells
from fraglab.study.conditions import Condition
from fraglab.study.variants import (
    Variant,
    conditions_by_identity,
    value_label,
    variant_tables,
)
from fraglab.support.errors import InputError


def variants(study: Study) -> list[Variant]:
    """One for each cell. Raises `InputError` if an axis makes no difference to any run."""
    main = _asked(study, study)
    found = [(cell, _asked(vary(study, cell, "the sweep"), study)) for cell in cells(study)]
    for axis, values in study.sweep.items():
        others: dict[str, set[frozenset[tuple[str, int]]]] = {}
        for cell, asked in found:
            others.setdefault(repr(cell | {axis: None}), set()).add(frozenset(asked))
        if len(values) > 1 and all(len(along) == 1 for along in others.values()):
            raise InputError(
                f"sweep: `{axis}` changes no run of {', '.join(study.experiments)}; "
                "remove it, or add its experiment to `experiments`"
            )
    changed = [(main | asked)[name] for _, asked in found for name in main.keys() ^ asked.keys()]
    affected = {condition.experiment for condition in changed} or set(study.experiments)
    return [
        Variant(
            {axis: value_label(study, axis, value) for axis, value in cell.items()},
            [condition for condition in asked.values() if condition.experiment in affected],
        )
        for cell, asked in found
    ]


def sweep_conditions(study: Study) -> list[Condition]:
    """The conditions of all cells."""
    return [condition for variant in variants(study) for condition in variant.conditions]


def axis_columns(study: Study) -> list[Column]:
    """The columns that tell the cells apart."""
    return [Column(axis, "", "The cell's value of this setting") for axis in study.sweep]


def data_tables(study: Study, swept: list[Variant]) -> dict[str, Table]:
    """The tables that list the runs of these cells."""
    return variant_tables("sweep", swept, axis_columns(study))


def _asked(study: Study, main: Study) -> dict[tuple[str, int], Condition]:
    return {(name, each.runs): each for name, each in conditions_by_identity(study, main).items()}
