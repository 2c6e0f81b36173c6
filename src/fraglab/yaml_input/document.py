"""Parse a YAML file within fixed limits, and remember the line of every value.

Scalars stay text. The model that receives them knows which are numbers, so `1e-5` can be a
number while `007` and `no` can be names, none of which YAML's own guesses allow.
"""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import charset_normalizer
import yaml

from fraglab.support.errors import InputError

MAX_BYTES = 512 * 1024
MAX_VALUES = 15_000  # an alias counts as everything that it stands for
MAX_CHARACTERS = 4096  # in one value: the longest path that Linux takes
MAX_ALIASES = 100
MAX_DEPTH = 12

Location = tuple[str | int, ...]

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = {"", "~", "null", "Null", "NULL"}
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_PLAIN_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_ODD_SPACES = str.maketrans({"\u00a0": " ", "\u202f": " ", "\u200b": None, "\ufeff": None})


@dataclass(frozen=True)
class Document:
    """Values as nested dicts and lists, and where they came from."""

    source: str
    data: dict[str, Any]
    lines: dict[Location, int] = field(default_factory=dict)

    def describe(self, location: Location, problem: str) -> str:
        """Prefix a problem with the file, line and key that it concerns."""
        enclosing = (location[:n] for n in range(len(location), 0, -1))
        line = next((self.lines[place] for place in enclosing if place in self.lines), None)
        source = f"{self.source}, line {line}" if line else self.source
        return ": ".join(part for part in (source, key_name(location), problem) if part)

    def error(self, location: Location, problem: str) -> InputError:
        return InputError(self.describe(location, problem))


def key_name(location: Location) -> str:
    """Spell a location as `sarsa.gamma[2]`."""
    parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in location)
    name = "".join(parts).removeprefix(".")
    return name if name.isprintable() and len(name) < 100 else repr(name[:100])


def read_document(path: Path) -> Document:
    """Read one YAML mapping, or raise `InputError`."""
    document = parse_document(str(path), _read_text(path))
    if not document.data:
        raise document.error((), "there is no `key: value` in it; was it saved?")
    return document


def parse_document(source: str, text: str) -> Document:
    """Parse one YAML mapping. `source` names the text in an `InputError`."""
    builder = _Builder(source, yaml.parse(text, Loader=_LOADER))
    try:
        return builder.build()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, text, error) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        raise InputError(
            f"{source}, line {line}: control character {error.character:#04x}; "
            "remove it, or save the file as UTF-8"
        ) from None


def _read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; give a YAML file")
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not a regular file; give a YAML file")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it ({error.strerror}); check the path") from None
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 1024} KiB")
    # The library judges prose, and may take a few words of YAML for noise. So it is asked for every
    # possible reading, and we take one in which a key can be seen, and UTF-8 if that is among them.
    matches = charset_normalizer.from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf)
    readings = (each for match in matches for each in (match, *match.submatch))
    best = max(readings, key=lambda one: (": " in str(one), one.encoding == "utf_8"), default=None)
    if best is None:
        raise InputError(f"{path}: this is not text in a known encoding; save it as UTF-8")
    # A final Ctrl-Z is how old Windows tools end a file.
    return re.sub(r"\r\n?", "\n", str(best)).translate(_ODD_SPACES).rstrip("\x1a")


def _syntax_error(source: str, text: str, error: yaml.MarkedYAMLError) -> InputError:
    lines = text.split("\n")
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    remedy = "check the indentation, brackets and the space after each colon"
    if re.match(r" *\t", lines[number]):
        remedy = "indent with spaces, not tabs"
    elif lines[number].lstrip().startswith("```"):
        remedy = "remove the ``` lines around it"
    elif error.context_mark and error.context_mark.line < number:
        remedy += f" from line {error.context_mark.line + 1} on"
    return InputError(f"{source}, line {number + 1}: not valid YAML ({error.problem}); {remedy}")


class _Builder:
    """Builds values from parser events, so that a limit stops the parser as it is passed."""

    def __init__(self, source: str, events: Iterator[yaml.Event]) -> None:
        self.document = Document(source, {})
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.aliases = 0

    def build(self) -> Document:
        data = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            value = self.value(next(self.events), ())
            if value is not None and data is not None:
                raise self.document.error((), "holds two documents; remove the `---` between them")
            data = data if value is None else value
        if not isinstance(data, dict | None):
            raise self.document.error((), "expected lines of `key: value`, with a space after `:`")
        self.document.data.update(data or {})
        return self.document

    def value(self, event: Any, location: Location) -> Any:
        self.document.lines.setdefault(location, event.start_mark.line + 1)
        if len(location) > MAX_DEPTH:
            raise self.document.error(location[:1], f"nested beyond the limit of {MAX_DEPTH}")
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), location)
        if event.tag and not _PLAIN_TAG.fullmatch(event.tag):
            raise self.document.error(location, "YAML tags are not read; quote or remove the `!`")
        before = self.values
        self.count(1, location)
        value: Any
        if isinstance(event, yaml.MappingStartEvent):
            value = self.mapping(location)
        elif isinstance(event, yaml.SequenceStartEvent):
            entries = enumerate(self.until(yaml.SequenceEndEvent))
            value = [self.value(entry, (*location, index)) for index, entry in entries]
        elif location and len(event.value) > MAX_CHARACTERS:
            raise self.document.error(
                location, f"longer than the limit of {MAX_CHARACTERS} characters; shorten it"
            )
        else:
            value = None if not event.style and event.value in _NULLS else event.value
        if event.anchor:
            self.anchors[event.anchor] = (value, self.values - before)
        return value

    def mapping(self, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self.until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.document.error(location, "a key must be a word; check the brackets")
            key = event.value.strip()
            place = (*location, key)
            first = self.document.lines.get(place)
            self.document.lines[place] = event.start_mark.line + 1  # type: ignore[union-attr]
            if key in own:
                raise self.document.error(place, f"already given on line {first}; keep one")
            own[key] = self.value(written := next(self.events), place)
            # Elsewhere a blank and `null` mean the same. Here `null` is a value: no limit.
            if key.endswith("turn_rate") and own[key] is None and not getattr(written, "value", ""):
                raise self.document.error(place, "this is blank; give a number, or `unlimited`")
        merged = own.pop("<<", [])
        others = merged if isinstance(merged, list) else [merged]
        if not all(isinstance(other, dict) for other in others):
            raise self.document.error((*location, "<<"), "can only merge `key: value` pairs")
        return {key: value for pairs in (*others[::-1], own) for key, value in pairs.items()}

    def alias(self, anchor: str, location: Location) -> Any:
        if anchor not in self.anchors:
            raise self.document.error(location, f"no finished &{anchor} comes before *{anchor}")
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self.document.error(location, f"more than the limit of {MAX_ALIASES} aliases")
        value, size = self.anchors[anchor]
        self.count(size, location)
        return value

    def count(self, values: int, location: Location) -> None:
        self.values += values
        if self.values > MAX_VALUES:
            raise self.document.error(
                location[:1], f"more than the limit of {MAX_VALUES} values, with aliases expanded"
            )

    def until(self, end: type[yaml.Event]) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), end):
            yield event
