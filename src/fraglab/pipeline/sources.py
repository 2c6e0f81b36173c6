"""Fingerprints of the project's own files, for the rules that depend on them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from fraglab.support.files import fingerprint, source_fingerprint
from fraglab.support.paths import PACKAGE, project_root

# Compilers, Python and editors leave other files beside these.
_KINDS = {
    *(".py", ".pyx", ".pxd", ".pxi", ".h", ".smk", ".yaml", ".yml", ".csv"),
    *(".typ", ".bib", ".rst", ".html", ".css", ".js", ".cff"),
}


def package_sources(*, without: Iterable[str] = ()) -> str:
    """The package's code and data, but for the named subpackages."""
    skipped = {"bundled", *without}
    parts = [path for path in PACKAGE.iterdir() if path.name not in skipped]
    return source_fingerprint(PACKAGE, _files(parts))


def project_sources(*names: str) -> str:
    """The named files and folders of the project's root, such as `paper`."""
    root = project_root()
    return source_fingerprint(root, _files(root / name for name in names))


def all_sources() -> str:
    """Everything that a study's outputs are made from, its settings aside."""
    others = project_sources("Snakefile", "workflow", "paper", "config/variations.yaml")
    return fingerprint([package_sources(), others])


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in paths:
        if path.name.startswith(".") or path.name == "__pycache__":
            continue
        if path.is_dir():
            yield from _files(path.iterdir())
        elif path.suffix in _KINDS or path.name == "Snakefile":
            yield path
