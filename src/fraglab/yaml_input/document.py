"""Parse a YAML file within fixed limits, and remember the line of every value.

Scalars stay text. The model that receives them knows which are numbers, so `1e-5` can be a
number while `007` and `no` can be names, none of which YAML's own guesses allow.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from fraglab.support.errors import InputError

MAX_BYTES = 512 * 1024
MAX_VALUES = 15_000  # an alias counts as everything that it stands for
MAX_CHARACTERS = 4096  # in one value: the longest path that Linux takes
MAX_DEPTH = 12

Location = tuple[str | int, ...]

_NULLS = {"", "~", "null", "Null", "NULL"}
_PLAIN_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")
_ODD_SPACE = re.compile("[\u00a0\u202f\u200b\ufeff]")
_RETYPE = "it has a no-break or invisible space, as text from a web page can; retype its spaces"
_TOO_DEEP = f"nested beyond the limit of {MAX_DEPTH}"
_TOO_MANY = f"more than the limit of {MAX_VALUES} values, with aliases expanded"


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
    return parse_document(str(path), read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """The content of a file that is small enough to be a study or a map."""
    try:
        if path.is_dir():
            raise InputError(f"{path}: this is a folder; give a YAML file")
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: this is not a regular file; give a YAML file")
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot read it ({error.strerror}); check the path") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 1024} KiB")
    return content


def parse_document(source: str, content: bytes | str) -> Document:
    """Parse one YAML mapping. `source` names the content in an `InputError`."""
    raw = content.encode(errors="surrogateescape") if isinstance(content, str) else content
    document = Document(source, {})
    try:
        roots = [root for root in yaml.compose_all(raw, _Loader) if root.value]
    except _LimitError as error:
        raise document.error((), str(error)) from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(source, raw, error) from None
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise InputError(
            f"{source}, line {line}: this is not plain text in UTF-8 ({error.reason}); "
            "save it as UTF-8, with no control characters"
        ) from None
    if not roots:
        raise document.error((), "there is no `key: value` in it; was it saved?")
    if roots[1:]:
        raise document.error((), "holds two documents; remove the `---` between them")
    if not isinstance(data := _plain(roots[0], (), document), dict):
        raise document.error((), "expected lines of `key: value`, with a space after `:`")
    return Document(source, data, document.lines)


class _LimitError(Exception):
    """The parser was stopped at a limit."""


class _Loader(yaml.CBaseLoader):
    """Stops at the limits, since deep nesting would overflow the stack of the compiled composer."""

    depth = nodes = 0

    def descend_resolver(self, *_: Any) -> None:
        self.depth, self.nodes = self.depth + 1, self.nodes + 1
        if self.depth > MAX_DEPTH + 1:
            raise _LimitError(_TOO_DEEP)
        if self.nodes > 2 * MAX_VALUES:  # Keys are nodes too.
            raise _LimitError(_TOO_MANY)

    def ascend_resolver(self) -> None:
        self.depth -= 1


def _syntax_error(source: str, raw: bytes, error: yaml.MarkedYAMLError) -> InputError:
    lines = [line.decode(errors="replace").lstrip("\ufeff") for line in raw.splitlines()]
    number = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    remedy = "check the indentation, brackets and the space after each colon"
    if re.search("escape|hexd", str(error.problem)):
        remedy = (
            "write the character itself, as `json.dumps(..., ensure_ascii=False)` does, and put "
            "a path with backslashes in single quotes"
        )
    elif any(map(_ODD_SPACE.search, lines[max(0, number - 1) : number + 1])):
        remedy = _RETYPE
    elif re.match(r" *\t", lines[number]):
        remedy = "indent with spaces, not tabs"
    elif lines[number].lstrip().startswith("```"):
        remedy = "remove the ``` lines around it"
    elif error.context_mark and error.context_mark.line < number:
        remedy += f" from line {error.context_mark.line + 1} on"
    return InputError(f"{source}, line {number + 1}: not valid YAML ({error.problem}); {remedy}")


def _plain(node: yaml.Node, location: Location, document: Document) -> Any:
    """A node as dicts, lists and text. The line of each value is added to `document.lines`."""
    document.lines.setdefault(location, node.start_mark.line + 1)
    if len(location) > MAX_DEPTH:
        raise document.error(location[:1], _TOO_DEEP)
    if len(document.lines) > MAX_VALUES:
        raise document.error(location[:1], _TOO_MANY)
    if not _PLAIN_TAG.fullmatch(node.tag):
        raise document.error(location, "YAML tags are not read; quote or remove the `!`")
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, location, document)
    if isinstance(node, yaml.ScalarNode):
        text = _text(node, location, document)
        return None if not node.style and text in _NULLS else text
    return [_plain(entry, (*location, index), document) for index, entry in enumerate(node.value)]


def _mapping(node: yaml.MappingNode, location: Location, document: Document) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for name, value in node.value:
        if not isinstance(name, yaml.ScalarNode):
            raise document.error(location, "a key must be a word; check the brackets")
        key = _text(name, location, document).strip()
        place = (*location, key)
        first = document.lines.get(place)
        document.lines[place] = name.start_mark.line + 1
        if key in own:
            raise document.error(place, f"already given on line {first}; keep one")
        own[key] = _plain(value, place, document)
        # Elsewhere a blank and `null` mean the same. Here `null` is a value: no limit.
        if key.endswith("turn_rate") and value.value == "":
            raise document.error(place, "this is blank; give a number, or `unlimited`")
    merged = own.pop("<<", [])
    others = merged if isinstance(merged, list) else [merged]
    if not all(isinstance(other, dict) for other in others):
        raise document.error((*location, "<<"), "can only merge `key: value` pairs")
    return {key: value for pairs in (*others[::-1], own) for key, value in pairs.items()}


def _text(node: yaml.ScalarNode, location: Location, document: Document) -> str:
    text: str = node.value
    # YAML takes such a space for a letter, so an indented key would land in the wrong section.
    if _ODD_SPACE.search(text):
        raise InputError(f"{document.source}, line {node.start_mark.line + 1}: {_RETYPE}")
    if location and len(text) > MAX_CHARACTERS:
        problem = f"longer than the limit of {MAX_CHARACTERS} characters; shorten it"
        raise document.error(location, problem)
    return text
