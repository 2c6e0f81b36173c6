"""Every setting of a study, with its value and its meaning, for the supplement and the manual."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from fraglab.settings.study import Study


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


def changed_settings(
    study: Study, ignoring: Collection[str] = ("name", "extended.by_default")
) -> dict[str, str]:
    """The settings in which a study departs from the full one, with the full one's values."""
    return {
        planned.key: planned.value
        for planned, own in zip(describe(Study()), describe(study), strict=True)
        if own.value != planned.value and own.key not in ignoring
    }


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
