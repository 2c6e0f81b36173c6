"""The kinds of value in studies and maps, and the spellings that each accepts."""

import numbers
import re
import unicodedata
from collections.abc import Hashable
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, FailFast

MAX_NAME_BYTES = 100

_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

T = TypeVar("T")


class Model(BaseModel):
    """Immutable values that refuse unknown keys."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        validate_by_name=True,
        serialize_by_alias=True,
        defer_build=True,
    )


def shown(value: Any) -> str:
    """Quote a user's value in a message, on one short line."""
    if value is None:
        return "an empty value"
    if isinstance(value, dict | list | tuple):
        return "a block of keys" if isinstance(value, dict) else "a list"
    text = repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def to_number(value: Any) -> float:
    if isinstance(value, str) and len(value) < 400 and _NUMBER.fullmatch(value):
        value = float(value)  # A map has thousands of these.
    elif isinstance(value, str):
        text = re.sub(r"(?<=\d)_(?=\d)", "", value.strip().replace("\u2212", "-"))[:400]
        if re.fullmatch(r"[+-]?\.?(nan|inf|infinity)", text, re.IGNORECASE):
            raise ValueError(f"{shown(value)} is not a finite number; give one")
        if re.fullmatch(r"[+-]?[\d.]*(,\d+)+(e[+-]?\d+)?", text, re.IGNORECASE):
            raise ValueError(
                f"{shown(value)} has a comma; write decimals with a point (0.5), thousands with "
                "no separator (1000) and lists in brackets ([1, 2])"
            )
        if len(text) == 400 or not _NUMBER.fullmatch(text):
            hint = "write a list in brackets" if "," in text else "give digits only, such as 0.5"
            raise ValueError(f"{shown(value)} is not a number; {hint}")
        value = float(text)
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise ValueError(f"expected a number, found {shown(value)}")
    if not value < 1e300 or value < -1e300:  # also NaN, and integers that no float can hold
        raise ValueError("this is not a finite number; give one")
    return float(value) + 0.0  # makes -0.0 the same setting as 0


def to_whole(value: Any) -> int:
    number = to_number(value)
    if isinstance(value, str) and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", value.strip()):
        raise ValueError(f"{shown(value)} may be thousands or decimals; write it without the point")
    if not number.is_integer():
        raise ValueError(f"{shown(value)} is not a whole number; round it")
    if abs(number) >= 2**53:
        raise ValueError(f"{shown(value)} is too large; stay under 2**53")
    return int(number)


def to_switch(value: Any) -> bool:
    switch = _SWITCHES.get(str(value).strip().lower())
    if switch is None:
        raise ValueError(f"expected true or false, found {shown(value)}")
    return switch


def to_text(value: Any) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise ValueError(f"expected text, found {shown(value)}; give one name, in quotes")
    text = str(value).strip()
    # Emoji and several scripts need the two joiners, which do not count as printable.
    if not text or not re.sub("[\u200c\u200d]", "", text).isprintable():
        raise ValueError(f"expected one line of text, found {shown(value)}")
    return text


def to_name(value: Any) -> str:
    """Accept any text that can be a file's name, a table's cell and a Snakemake path."""
    # Normalising takes quadratic time, and never leaves less than a byte for two characters.
    name = unicodedata.normalize("NFC", to_text(value)[: 2 * MAX_NAME_BYTES + 2])
    if name[0] in ".-=+@" or re.search(r"[/\\{}<>]", name):
        raise ValueError(
            f"{shown(name)} cannot be a name; do not use / \\ {{ }} < >, or begin with . - = + @"
        )
    if len(name.encode()) > MAX_NAME_BYTES:
        raise ValueError(f"longer than the limit of {MAX_NAME_BYTES} bytes; shorten it")
    return name


def to_keyword(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def to_list(value: Any) -> Any:
    """Let one value stand for a list of one, and nothing for an empty list."""
    if value is None:
        return ()
    return value if isinstance(value, list | tuple) else (value,)


def _distinct(values: tuple[Hashable, ...]) -> tuple[Hashable, ...]:
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"{shown(value)} is listed twice; keep one")
        seen.add(value)
    return values


Number = Annotated[float, BeforeValidator(to_number)]
Whole = Annotated[int, BeforeValidator(to_whole)]
Switch = Annotated[bool, BeforeValidator(to_switch)]
Text = Annotated[str, BeforeValidator(to_text)]
Name = Annotated[str, BeforeValidator(to_name)]
Keyword = Annotated[T, BeforeValidator(to_keyword)]
Many = Annotated[tuple[T, ...], FailFast(), BeforeValidator(to_list)]
Distinct = Annotated[Many[T], AfterValidator(_distinct)]
