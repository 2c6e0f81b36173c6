"""The study plan, read from the YAML files in this folder."""

from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import yaml

from fraglab.support.paths import PACKAGE

PAPER_MAPS = ("trainingday", "trite")


class Claim(NamedTuple):
    """One claim of a paper. Without a threshold it is shown but not judged."""

    id: str
    experiment: str
    statement: str
    published: str
    measure: str
    side: Literal[">", "<", ""] = ""
    threshold: float | None = None
    per_map: bool = False
    calibrated: bool = False
    unit: str = ""  # of the measure
    planned: bool = True  # False for a claim that the second plan added


@cache
def section(name: str) -> Any:
    """One file of the plan, as written."""
    path = Path(__file__).with_name(f"{name}.yaml")
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def simplifications() -> list[dict[str, str]]:
    """How the simulator differs from the game. The list is kept beside its code."""
    path = PACKAGE / "sim" / "simplifications.yaml"
    return list(yaml.safe_load(path.read_text(encoding="utf-8")))


def first_verdicts() -> Path:
    """The file of version 1.0.0's estimates and verdicts, which the first plan gave."""
    return Path(__file__).with_name("first_verdicts.csv")


def claims() -> dict[str, Claim]:
    """The claims by id, in the papers' order. Those that the second plan adds follow their own."""
    found = {}
    for claim in (Claim(**entry) for entry in section("claims")):
        found[claim.id] = claim
        for added in section("amendment")["added_claims"]:
            if added["beside"] == claim.id:
                own = {name: value for name, value in added.items() if name in Claim._fields}
                found[added["id"]] = claim._replace(**own, planned=False)
    return found


def threshold(claim: str) -> float:
    """The threshold of a claim that has one."""
    return float(claims()[claim].threshold or 0)


def read_claims(path: Path) -> dict[str, Claim]:
    """The claims of another file in the form of `claims.yaml`."""
    return {entry["id"]: Claim(**entry) for entry in yaml.safe_load(path.read_text("utf-8"))}
