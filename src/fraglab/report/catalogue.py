"""Which figures and formatted tables a study has, read from each experiment's `figures.yaml`.

An entry there has these keys. The last four may be left out.

    name: Its files' stem. A name such as `glavin_table_8` gives the paper and its number there.
    title, caption: A caption says how to read the figure, never what it shows, since it must hold
        for any study.
    function: `MODULE.FUNCTION` in the experiment's folder. It takes a `Results` and `arguments`.
    tables: The tables that it reads.
    controllers: Whether it replays the experiment's stored controllers.
    maps: It is made for each map of its experiment, and has these names on the maps listed.
    needs: A key of `_NEEDS`. The study has the figure only if that holds.

The Snakefile imports this module, so it loads no matplotlib.
"""

import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

import yaml

from fraglab.maps.titles import map_title
from fraglab.settings import Study
from fraglab.study import registry
from fraglab.study.experiment import STAGES, Experiment

AUTHORS = {"vanhoorn": "van Hoorn et al.", "glavin": "Glavin and Madden"}
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_NUMBERED = re.compile(rf"({'|'.join(AUTHORS)})_(figure|table)_(\d+)")


_NEEDS: dict[str | None, Callable[[Study], bool]] = {
    None: lambda study: True,
    "selector": lambda study: set(study.deathmatch.controllers) != {"monolithic"},
    "calibration": lambda study: study.sarsa.opponent_skill == "calibrated",
    "evolution": lambda study: set(study.experiments) != {"sarsa"},
    "glavin_worlds": lambda study: study.has_worlds("glavin"),
}


@dataclass(frozen=True)
class Exhibit:
    """One figure or formatted table. Those that neither paper has have no `paper` or `number`."""

    name: str
    kind: Literal["figure", "table"]
    paper: str | None
    number: int | None
    title: str
    caption: str
    group: str  # its experiment, or `questions`
    tables: tuple[str, ...]
    controllers: bool  # whether it replays its experiment's stored controllers
    function: str  # its full dotted name
    arguments: Mapping[str, str]

    @property
    def files(self) -> tuple[str, ...]:
        """Its files in ``figures/``: one to look at, one that we typeset, and one for LaTeX."""
        endings = ("png", "svg", "pdf") if self.kind == "figure" else ("md", "csv", "tex")
        return tuple(f"{self.name}.{ending}" for ending in endings)

    @property
    def rule(self) -> str:
        return f"figures_{self.group}"

    @property
    def label(self) -> str:
        """Where the paper has it, as in "Glavin and Madden, table VIII"; else empty."""
        if self.paper is None or self.number is None:
            return ""
        number = _ROMAN[self.number - 1] if self.kind == "table" else self.number
        return f"{AUTHORS[self.paper]}, {self.kind} {number}"

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.label})" if self.label else self.title

    def for_typst(self) -> dict[str, str]:
        """What `exhibit` in `paper/template.typ` needs to print it."""
        fields = ("name", "kind", "title", "caption", "label", "group")
        return {field: getattr(self, field) for field in fields} | {"file": self.files[1]}


def exhibits(study: Study, group: str | None = None) -> list[Exhibit]:
    """Those of the main study and its sweep in reading order, or those of one group."""
    stages = STAGES if group else ("main", "sweep")
    return [
        exhibit
        for stage in stages
        for experiment in registry.folders(study, stage)
        if group in (None, experiment.group)
        for entry in _entries(experiment)
        if _NEEDS[entry.get("needs")](study)
        for exhibit in _expand(entry, experiment, study)
    ]


def extended_exhibits(study: Study) -> list[Exhibit]:
    """Those of the worlds and the open questions."""
    return [each for group in registry.groups("extended") for each in exhibits(study, group)]


@cache
def _entries(experiment: Experiment) -> list[dict[str, Any]]:
    path = experiment.folder / "figures.yaml"
    return yaml.safe_load(path.read_text(encoding="utf-8")) if path.exists() else []


def _expand(entry: dict[str, Any], experiment: Experiment, study: Study) -> Iterator[Exhibit]:
    if "maps" not in entry:
        yield _exhibit(entry, experiment, study)
        return
    for reference in getattr(study, experiment.name).maps:
        name = study.map(reference).name
        for_map = {
            "name": entry["maps"].get(name) or entry["name"].format(map=_file_name(name)),
            "title": entry["title"].format(map=map_title(name)),
            "arguments": {"map_name": name},
        }
        yield _exhibit(entry | for_map, experiment, study)


def _file_name(name: str) -> str:
    """A map's name in characters that mean nothing to Snakemake, a link or any file system."""
    plain = re.sub(r"[^a-z0-9._-]+", "_", name.lower())
    return plain if plain == name else f"{plain}-{zlib.crc32(name.encode()):08x}"


def _exhibit(entry: dict[str, Any], experiment: Experiment, study: Study) -> Exhibit:
    numbered = _NUMBERED.fullmatch(entry["name"])
    return Exhibit(
        name=entry["name"],
        kind="table" if numbered and numbered[2] == "table" else "figure",
        paper=numbered[1] if numbered else None,
        number=int(numbered[3]) if numbered else None,
        title=entry["title"],
        caption=entry["caption"],
        group=experiment.group,
        tables=tuple(name for name in entry.get("tables", ()) if _may_have(study, name)),
        controllers=entry.get("controllers", False),
        function=f"{experiment.package}.{entry['function']}",
        arguments=entry.get("arguments", {}),
    )


def _may_have(study: Study, table: str) -> bool:
    """False for a run table of an experiment that the study leaves out."""
    left_out = (each for each in registry.EXPERIMENTS if not each.is_in(study))
    return not any(registry.TABLES[table].experiment in each.kinds for each in left_out)
