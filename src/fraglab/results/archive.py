"""Checksummed .npz files whose bytes depend on their arrays alone.

`numpy.load` reads them. Unlike `numpy.savez`, the writer stores no time or platform. Run files
are not compressed, since builds of zlib disagree on the bytes. The zip comment, which ends the
file, is the format's name followed by the SHA-256 of everything before that hash.
"""

import hashlib
import io
import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np

from fraglab.support.files import whole_file

_LABEL = b"fraglab format 1 sha256 "  # of the archive itself, whatever its arrays mean
_HASH_DIGITS = 64
_UNIX = 3


class DamagedArchiveError(Exception):
    """The file is not one that `archive_writer` wrote. The message says how."""


@contextmanager
def archive_writer(
    path: Path, *, compress: bool = False
) -> Iterator[Callable[[str, np.ndarray], None]]:
    """Yield a function that adds a named array. Only that array is in memory."""
    with whole_file(path) as file:
        with zipfile.ZipFile(file, "w") as archive:
            archive.comment = _LABEL + b"0" * _HASH_DIGITS

            def add(name: str, array: np.ndarray) -> None:
                member = zipfile.ZipInfo(f"{name}.npy")
                member.create_system = _UNIX
                member.compress_type = zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED
                content = io.BytesIO()
                np.lib.format.write_array(content, portable(array), allow_pickle=False)
                archive.writestr(member, content.getvalue())

            yield add
        digest = _hash_of_body(file)
        file.write(digest)


@contextmanager
def open_archive(path: Path) -> Iterator[np.lib.npyio.NpzFile]:
    """Open the arrays of a file, once its format and checksum have been found right."""
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(0, size - len(_LABEL) - _HASH_DIGITS))
        if not file.read().startswith(_LABEL):
            raise DamagedArchiveError("it is truncated, or no archive of fraglab's")
        if _hash_of_body(file) != file.read():
            raise DamagedArchiveError("its checksum does not match its content")
        file.seek(0)
        with np.load(file, allow_pickle=False) as arrays:
            yield arrays


def portable(array: np.ndarray) -> np.ndarray:
    """The same values in bytes that no processor decides: little-endian, with one kind of NaN."""
    array = np.array(array, dtype=array.dtype.newbyteorder("<"), order="C")
    if array.dtype.kind == "f":
        array[np.isnan(array)] = np.nan
    return array


def _hash_of_body(file: BinaryIO) -> bytes:
    """Hash all but the stored hash, and leave the file's position there."""
    remaining = file.seek(0, os.SEEK_END) - _HASH_DIGITS
    file.seek(0)
    digest = hashlib.sha256()
    while chunk := file.read(min(remaining, 1 << 20)):
        digest.update(chunk)
        remaining -= len(chunk)
    return digest.hexdigest().encode()
