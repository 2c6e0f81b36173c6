"""How a setting is declared: once, with its default, unit, origin, limits and meaning."""

from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from fraglab.yaml_input.values import Model, Number

Origin = Literal["paper", "game", "ours", "calibrated"]

MAX_RUNS = 100_000
MAX_POPULATION = 10_000
MAX_GENERATIONS = 100_000
MAX_EPISODES = 10_000

Fraction = Annotated[Number, Field(ge=0, le=1)]


class Section(Model):
    """A block of settings. Left empty in a file, it keeps every default."""

    @model_validator(mode="before")
    @classmethod
    def _empty_is_default(cls, value: Any) -> Any:
        return {} if value is None else value


def setting(
    default: Any,
    description: str,
    *,
    origin: Origin,
    unit: str = "",
    reading: str = "",
    **limits: Any,
) -> Any:
    """Declare a setting. `reading` is the study plan's id; `limits` go to pydantic's `Field`."""
    extra: dict[str, Any] = {"unit": unit, "origin": origin, "reading": reading}
    return Field(default, description=description, json_schema_extra=extra, **limits)


def runs(default: int) -> Any:
    return setting(default, "Independent runs of each condition", origin="ours", ge=1, le=MAX_RUNS)
