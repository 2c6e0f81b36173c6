"""Validate a document against a model, and word its first fault for the person who wrote it."""

import difflib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError

from fraglab.yaml_input.document import Document, Location, key_name
from fraglab.yaml_input.values import shown

M = TypeVar("M", bound=BaseModel)

_BOUNDS = {"ge": "at least", "gt": "more than", "le": "at most", "lt": "less than"}


def validate(model: type[M], document: Document) -> M:
    """Build `model` from a document, or raise `InputError`."""
    try:
        return model.model_validate(document.data, by_name=False)
    except ValidationError as error:
        # A misspelt key also shows up as a missing one, and the misspelling is the cause.
        fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
        location = tuple(part for part in fault["loc"] if part != "[key]")
        raise document.error(location, _problem(model, fault)) from None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Name the choice that was probably meant, or all of them."""
    spelt = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word[:100].lower(), spelt, n=1)
    return (
        f"did you mean `{spelt[close[0]]}`?"
        if close
        else f"choose from {', '.join(spelt.values())}"
    )


def _problem(model: type[BaseModel], fault: Mapping[str, Any]) -> str:
    kind, value, context = fault["type"], fault["input"], fault.get("ctx", {})
    if kind == "value_error":
        return str(context["error"])
    if kind == "extra_forbidden":
        return _unknown_key(model, fault["loc"], value)
    if kind == "missing":
        return "this key is required; add it"
    if kind == "literal_error" and isinstance(value, str) and "," in value:
        return f"{shown(value)} is not known; write a list in brackets"
    if kind == "literal_error":
        choices = context["expected"].split("'")[1::2]
        return f"{shown(value)} is not known; {suggestion(str(value), choices)}"
    if kind == "too_short":
        return f"too few entries; give at least {context['min_length']}"
    if kind == "too_long":
        return f"more than the limit of {context['max_length']} entries"
    if kind in ("model_type", "dict_type"):
        return f"expected `key: value` pairs, found {shown(value)}; check the space after `:`"
    for bound, words in _BOUNDS.items():
        if bound in context:
            problem = f"{shown(value).strip(chr(39))} is out of range; give {words} "
            in_fractions = isinstance(fault["loc"][-1], int) and context[bound] == 1
            comma = " (a decimal comma? write 0.9, not 0,9)" if in_fractions else ""
            return f"{problem}{context[bound]:.16g}{comma}"
    return f"{fault['msg']}, found {shown(value)}"


def _unknown_key(model: type[BaseModel], location: Location, value: Any) -> str:
    *parents, key = (part for part in location if isinstance(part, str))
    if value is None and key.isdigit():
        return "unknown key; if it follows a decimal comma, write a point (0.5)"
    if value is None and ":" in key:
        return "unknown key; put a space after the colon"
    keys = list(_keys(model))
    siblings = [path[-1] for path in keys if len(path) == len(parents) + 1]
    siblings = [name for name in siblings if (*parents, name) in keys] or siblings
    elsewhere = [f"`{key_name(path)}`" for path in keys if key in (path[-1], key_name(path))]
    if elsewhere:
        return f"unknown key here; indent it so that it is {' or '.join(elsewhere)}"
    return f"unknown key; {suggestion(key, dict.fromkeys(siblings))}"


def _keys(annotation: Any) -> Iterator[tuple[str, ...]]:
    """List the path to every key of a model, through any lists of other models."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            key = field.alias or name
            yield (key,)
            yield from ((key, *path) for path in _keys(field.annotation))
    for argument in get_args(annotation):
        yield from _keys(argument)
