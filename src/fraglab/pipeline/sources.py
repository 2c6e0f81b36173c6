"""Fingerprints of the project's own files, for the rules that depend on them."""

import fnmatch
from collections.abc import Iterable, Iterator
from pathlib import Path

from fraglab.support.compiled import files_in, is_leftover
from fraglab.support.files import fingerprint, read_record, source_fingerprint
from fraglab.support.paths import PACKAGE, project_root, published_folder

# The parts of the package that only draw or typeset, and those that only judge, as patterns.
DRAWING = ("report", "replay", "render", "plotting", "*figure*", "diagrams.py", "paper_tables.py")
JUDGING = ("claims.*", "analysis.py", "summary")

# Compilers, Python and editors leave other files beside these.
_KINDS = {
    *(".py", ".pyx", ".pxd", ".pxi", ".h", ".smk", ".yaml", ".yml", ".csv"),
    *(".typ", ".bib", ".rst", ".html", ".css", ".js", ".cff"),
}


def package_sources(*, without: Iterable[str] = ()) -> str:
    """The package's code and data, but for the files and folders whose names match a pattern."""
    files = _files(path for path in PACKAGE.iterdir() if path.name != "bundled")
    kept = (
        path
        for path in files
        if not any(fnmatch.filter(path.relative_to(PACKAGE).parts, name) for name in without)
    )
    return source_fingerprint(PACKAGE, kept)


def project_sources(*names: str) -> str:
    """The named files and folders of the project's root, such as `paper`."""
    root = project_root()
    return source_fingerprint(root, _files(root / name for name in names))


def all_sources() -> str:
    """Everything that a study's outputs are made from, its settings aside."""
    others = project_sources("Snakefile", "workflow", "paper")
    return fingerprint([package_sources(), others])


def published_tables() -> dict[str, str]:
    """The checksums of the published tables, which decide whether a study states conclusions."""
    manifest = published_folder() / "manifest.json"
    checksums = read_record(manifest)["checksums"] if manifest.exists() else {}
    return {name: sha for name, sha in checksums.items() if name.startswith("tables/")}


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    for path in (each for each in paths if not is_leftover(each.name)):
        if path.is_dir():
            yield from files_in(path, *_KINDS)
        elif path.suffix in _KINDS or path.name == "Snakefile":
            yield path
