"""Which runs a study has, and which tables list them.

A listing is a set of run tables that one job writes. The main study has one for each kind of run.
The sweep, the worlds and the open questions have one each.
"""

from pathlib import Path
from typing import NamedTuple

from fraglab.results.columns import Table
from fraglab.settings import EXPERIMENTS, Study, load_settings
from fraglab.study import registry
from fraglab.study.conditions import Condition, Upstream
from fraglab.study.experiment import Stage
from fraglab.study.rows import Source


class Listing(NamedTuple):
    """Some run tables, and where their rows come from.

    Attributes:
        mixed: Its tables list runs of several kinds, so a row may leave some columns empty.
    """

    name: str
    tables: dict[str, Table]
    sources: list[Source]
    mixed: bool = False

    @property
    def conditions(self) -> list[Condition]:
        return [each for source in self.sources for each in (source.condition, *source.beside)]

    @property
    def controllers(self) -> str | None:
        """Its file of stored controllers, if it has one."""
        return f"controllers/{self.name}.npz" if self.name in EXPERIMENTS else None

    @property
    def record(self) -> str:
        """Its file that says which rows come from which source."""
        return f"tables/sources/{self.name}.json"

    @property
    def files(self) -> list[str]:
        """What its job writes, relative to the study's folder."""
        tables = (f"tables/{name}.csv" for name in self.tables)
        return [*tables, self.record, *filter(None, [self.controllers])]


def listings(study: Study, stage: Stage) -> dict[str, Listing]:
    """The listings of one stage, by name."""
    if stage == "main":
        return {
            kind: Listing(
                kind,
                {name: registry.TABLES[name] for name in registry.table_names(kind)},
                [Source(each, registry.tabulate) for each in conditions],
            )
            for kind, conditions in registry.main_conditions(study).items()
        }
    found: dict[str, Listing] = {}
    for each in registry.folders(study, stage):
        listing = found.setdefault(each.group, Listing(each.group, {}, [], mixed=True))
        listing.tables.update({n: t for n, t in each.tables(study).items() if t.experiment})
        if sources := getattr(each.part("tables"), "sources", None):
            listing.sources.extend(sources(study))
    return {name: listing for name, listing in found.items() if listing.tables}


def conditions_of(study: Study, *stages: Stage) -> list[Condition]:
    """The conditions whose runs these stages list."""
    listed = (listing for stage in stages for listing in listings(study, stage).values())
    return [condition for listing in listed for condition in listing.conditions]


def derived_tables(study: Study, stage: Stage) -> dict[str, Table]:
    """The tables of a stage that are worked out from other tables.

    Every study has all those of the main stage, if only with no rows.
    """
    folders = registry.EXPERIMENTS if stage == "main" else registry.folders(study, stage)
    tables = (pair for each in folders for pair in each.tables(study).items())
    return {name: table for name, table in tables if table.experiment is None}


def gathered(folder: Path, condition: Condition) -> Upstream:
    """What a run that gathers is given, from a study's tables in place of its run files."""
    (home,) = (each for each in registry.FOLDERS if condition.experiment in each.kinds)
    return vars(home.part("tables"))["gathered"](load_settings(folder), folder, condition)
