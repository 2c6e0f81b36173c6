"""Which figures and formatted tables a study has, read from ``catalogue.yaml``.

The Snakefile imports this, so it loads neither pandas nor matplotlib.
"""

import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from fraglab.columns import TABLES
from fraglab.experiments.calibration import PUBLISHED_DEATHS
from fraglab.settings import EXPERIMENTS, Study

PAPERS = {"vanhoorn": "van Hoorn et al.", "glavin": "Glavin and Madden"}
_MAP_TITLES = {"trainingday": "TrainingDay", "trite": "Trite", "bigroom": "Bigroom"}
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_NUMBERED = re.compile(rf"({'|'.join(PAPERS)})_(figure|table)_(\d+)")


@dataclass(frozen=True)
class Exhibit:
    """One figure or formatted table. Those that neither paper has have no `paper` or `number`."""

    name: str
    kind: Literal["figure", "table"]
    paper: str | None
    number: int | None
    title: str
    caption: str
    group: str
    tables: tuple[str, ...]
    controllers: bool  # whether it replays its experiment's stored controllers
    function: str
    arguments: Mapping[str, str]

    @property
    def files(self) -> tuple[str, str]:
        """Its files in ``figures/``: the one to look at, then the one to typeset."""
        shown, typeset = ("png", "svg") if self.kind == "figure" else ("md", "csv")
        return f"{self.name}.{shown}", f"{self.name}.{typeset}"

    @property
    def rule(self) -> str:
        return f"figures_{self.group}"

    @property
    def label(self) -> str:
        """Where the paper has it, as in "Glavin and Madden, table VIII"; else empty."""
        if self.paper is None or self.number is None:
            return ""
        number = _ROMAN[self.number - 1] if self.kind == "table" else self.number
        return f"{PAPERS[self.paper]}, {self.kind} {number}"

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.label})" if self.label else self.title


def exhibits(study: Study, group: str | None = None) -> list[Exhibit]:
    """All that the study's experiments allow, or one group of them, in reading order."""
    needs = {
        None: True,
        "selector": set(study.deathmatch.controllers) != {"monolithic"},
        "calibration": study.sarsa.opponent_skill == "calibrated",
        "published_length": "sarsa" in study.experiments and study.sarsa.deaths == PUBLISHED_DEATHS,
        "evolution": set(study.experiments) != {"sarsa"},
    }
    return [
        exhibit
        for name, entries in _entries().items()
        if group in (None, name) and _runs(study, name)
        for entry in entries
        if needs[entry.get("needs")]
        for exhibit in _expand(entry, name, study)
    ]


def map_title(name: str) -> str:
    """A map's name as a reader should see it."""
    return _MAP_TITLES.get(name, name)


@cache
def _entries() -> dict[str, list[dict[str, Any]]]:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def _runs(study: Study, source: str | None) -> bool:
    """False only for an experiment that the study leaves out."""
    return source not in EXPERIMENTS or source in study.experiments


def _expand(entry: dict[str, Any], group: str, study: Study) -> Iterator[Exhibit]:
    if "maps" not in entry:
        yield _exhibit(entry, group, study)
        return
    for reference in getattr(study, group).maps:
        name = study.map(reference).name
        for_map = {
            "name": entry["maps"].get(name) or entry["name"].format(map=_file_name(name)),
            "title": entry["title"].format(map=map_title(name)),
            "arguments": {"map_name": name},
        }
        yield _exhibit(entry | for_map, group, study)


def _file_name(name: str) -> str:
    """A map's name in characters that mean nothing to Snakemake, a link or any file system."""
    plain = re.sub(r"[^a-z0-9._-]+", "_", name.lower())
    return plain if plain == name else f"{plain}-{zlib.crc32(name.encode()):08x}"


def _exhibit(entry: dict[str, Any], group: str, study: Study) -> Exhibit:
    numbered = _NUMBERED.fullmatch(entry["name"])
    tables = entry.get("tables", ())
    return Exhibit(
        name=entry["name"],
        kind="table" if numbered and numbered[2] == "table" else "figure",
        paper=numbered[1] if numbered else None,
        number=int(numbered[3]) if numbered else None,
        title=entry["title"],
        caption=entry["caption"],
        group=group,
        tables=tuple(name for name in tables if _runs(study, TABLES[name].experiment)),
        controllers=entry.get("controllers", False),
        function=entry["function"],
        arguments=entry.get("arguments", {}),
    )
