"""Writing a file whole or not at all, and hashing files."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from fraglab.support.errors import InputError

UNFINISHED = ".unfinished"


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Open a file that takes the name `path` only once it is complete and on disk.

    Its name is unique until then, so a job that outlives a killed build cannot write into the
    file of the job that replaces it.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{uuid.uuid4().hex}{UNFINISHED}")
    try:
        with scratch.open("x+b") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        error.filename = error.filename or str(path)
        raise
    finally:
        scratch.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with whole_file(path) as file:
        file.write(text.encode())


def write_json(path: Path, content: Any) -> None:
    write_text(path, json.dumps(content, indent=1, ensure_ascii=False) + "\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


def checksum(path: Path) -> str:
    """The file's SHA-256, as `sha256sum` prints it."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def fingerprint(content: Any) -> str:
    """Sixteen hexadecimal digits that stand for JSON-able content, whatever its keys' order."""
    text = json.dumps(content, sort_keys=True, allow_nan=False)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def source_fingerprint(root: Path, files: Iterable[Path]) -> str:
    """Fingerprint text files by their names under `root` and their lines, never by their times."""
    return fingerprint(
        {
            file.relative_to(root).as_posix(): hashlib.sha256(
                file.read_bytes().replace(b"\r\n", b"\n")
            ).hexdigest()
            for file in files
        }
    )


def read_record(path: Path) -> dict[str, Any]:
    """Read a JSON file that a finished study has, or raise `InputError`."""
    try:
        content = read_json(path)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError(f"{path.parent} holds no finished study: it has no {path.name}") from None
    except ValueError:
        content = None
    if not isinstance(content, dict):
        raise InputError(f"{path} is damaged; restore it, or delete it and build the study again")
    return content
