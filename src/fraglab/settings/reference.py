"""The settings as a table, for the supplement and for docs/settings.md.

`python -m fraglab.settings.reference docs/settings.md` rewrites that page's tables.
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from fraglab.settings.study import Study

_MARKER = "<!-- The rest is written by `python -m fraglab.settings.reference docs/settings.md`. -->"


@dataclass(frozen=True)
class Setting:
    """One setting of a study. `value` is spelt as in YAML; `reading` is the study plan's id."""

    key: str
    value: str
    unit: str
    origin: str
    reading: str
    description: str
    limits: str


def describe(section: BaseModel, prefix: str = "") -> Iterator[Setting]:
    """List every setting of a study, with the value that it has there."""
    values = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        key = field.alias or name
        if isinstance(inner := getattr(section, name), BaseModel):
            yield from describe(inner, f"{prefix}{key}.")
            continue
        extra: Any = field.json_schema_extra
        yield Setting(
            key=prefix + key,
            value=spelt(values[key]),
            description=field.description or "",
            limits=_limits(field.metadata),
            **extra,
        )


def with_tables(page: str) -> str:
    """Return the settings page with the tables after its marker written afresh."""
    study = Study()
    lines = [page.partition(_MARKER)[0] + _MARKER]
    for section, settings in groupby(describe(study), lambda s: s.key.rpartition(".")[0]):
        model = attrgetter(section)(study) if section else study
        lines += [
            "",
            f"### `{section}`" if section else "### Top level",
            "",
            str(model.__doc__),
            "",
        ]
        lines += ["| Key | Default | Unit | Range | Origin | Meaning |", "|---" * 6 + "|"]
        lines += [
            f"| `{s.key.rpartition('.')[2]}` | `{s.value}` | {s.unit} | {s.limits} "
            f"| {s.origin}{f', {s.reading}' if s.reading else ''} | {s.description} |"
            for s in settings
        ]
    return "\n".join(lines) + "\n"


def spelt(value: Any) -> str:
    """A setting's value as it is written in YAML."""
    if isinstance(value, list):
        return f"[{', '.join(map(spelt, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {spelt(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, bool) or value is None:
        return {True: "true", False: "false", None: "null"}[value]
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _limits(constraints: list[Any]) -> str:
    low, high = (
        next((getattr(each, bound) for each in constraints if hasattr(each, bound)), None)
        for bound in ("ge", "le")
    )
    if low is None:
        return ""
    return f"{low} or more" if high is None else f"{low} to {high}"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(with_tables(path.read_text("utf-8")), "utf-8")
