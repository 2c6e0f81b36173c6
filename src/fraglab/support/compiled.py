"""Whether each compiled module was built from the sources that lie beside it.

The build leaves a stamp beside each library: a hash of its sources, and the build's options.
Contents count, not times, so touching a file or switching branch and back changes nothing.
setup.py and the launcher run this file by its path, before any dependency is installed.
"""

import hashlib
import os
import re
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
SUFFIX = EXTENSION_SUFFIXES[0]
CPUINFO = Path("/proc/cpuinfo")

# These give the same bits on every machine. They follow any CFLAGS, which they overrule. They are
# given to the linker too, where fast-math would make the whole process flush tiny numbers to zero.
# The last two change no value; they let the compiler inline square roots and remove branches.
ARITHMETIC = [
    *("-ffp-contract=off", "-fno-fast-math", "-fno-unsafe-math-optimizations"),
    *("-fno-associative-math", "-fno-reciprocal-math", "-fno-finite-math-only", "-fsigned-zeros"),
    *("-fno-math-errno", "-fno-trapping-math"),
]


def is_leftover(name: str) -> bool:
    """Whether an editor, an archive or Python left this file or folder among the project's own."""
    return name.startswith((".", "#")) or name in ("__MACOSX", "__pycache__")


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """The files in and below a folder whose names end in one of these ways, without leftovers."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not is_leftover(name)]
        own = (name for name in names if name.endswith(suffixes) and not is_leftover(name))
        found += [Path(parent, name) for name in own]
    return sorted(found)


def has_avx2() -> bool:
    """Whether Linux reports AVX2. Other systems get the baseline build."""
    if not CPUINFO.exists():
        return False
    with CPUINFO.open(errors="replace") as lines:
        return "avx2" in next((line.split() for line in lines if line.startswith("flags")), [])


def builds_for_avx2() -> bool:
    """FRAGLAB_BASELINE=1 makes a core that also runs on processors without AVX2."""
    return os.environ.get("FRAGLAB_BASELINE") != "1" and has_avx2()


def build_options() -> str:
    """What changes how the core is compiled, besides its sources."""
    variables = [os.environ.get(name, "") for name in ("CC", "CFLAGS", "FRAGLAB_CHECKED")]
    return repr([*variables, "avx2" if builds_for_avx2() else "baseline"])


def cimported_words(text: bytes) -> set[str]:
    """Every word of every cimport statement: a superset of the .pxd files that the text uses."""
    statements = re.findall(rb"^.*\bcimport\b(?:\s*\([^)]*\)|.*)", text, re.MULTILINE)
    return set(re.findall(r"\w+", b" ".join(statements).decode(errors="replace")))


def source_hashes(root: Path) -> dict[Path, str]:
    """Hash each .pyx with the .pxd files that it reaches, the C headers and how it is compiled."""
    texts = {path: path.read_bytes() for path in files_in(PACKAGE, ".pyx", ".pxd")}
    words = {path: cimported_words(text) for path, text in texts.items()}
    shared = [path.read_bytes() for path in (root / "setup.py", *files_in(PACKAGE, ".h"))]
    shared.append(repr(ARITHMETIC).encode())
    headers = [(path.stem, path) for path in texts if path.suffix == ".pxd"]
    hashes = {}
    for source in (path for path in texts if path.suffix == ".pyx"):
        used, named = [source], {source.stem} | words[source]
        while more := [path for stem, path in headers if stem in named and path not in used]:
            used += more
            named.update(*(words[path] for path in more))
        parts = shared + [texts[path] for path in used]
        hashes[source] = hashlib.sha256(b"\0".join(parts)).hexdigest()
    return hashes


def stamp_of(library: Path) -> Path:
    return library.with_suffix(".stamp")


def write_stamp(library: Path, source_hash: str) -> None:
    stamp_of(library).write_text(f"{source_hash}\n{build_options()}\n", encoding="utf-8")


def stale_modules(root: Path, options: str | None = None) -> list[Path]:
    """The .pyx files whose library is missing, out of date or left over from a deleted source.

    With `options`, a library that was built with other options counts too.
    """
    hashes = source_hashes(root)
    stale = []
    for source, source_hash in hashes.items():
        library = source.with_suffix(SUFFIX)
        stamp = stamp_of(library)
        wanted = f"{source_hash}\n" + ("" if options is None else f"{options}\n")
        built = library.exists() and stamp.exists()
        if not (built and stamp.read_text(encoding="utf-8").startswith(wanted)):
            stale.append(source)
    built_from = {
        library.with_name(library.name.removesuffix(SUFFIX) + ".pyx")
        for library in files_in(PACKAGE, SUFFIX)
    }
    return stale + sorted(built_from - hashes.keys())


def require_fitting_processor() -> None:
    """Refuse a core built on a newer processor, which would die here of an illegal instruction."""
    stamps = [] if has_avx2() else files_in(PACKAGE, stamp_of(Path(f"_{SUFFIX}")).name[1:])
    if any("'avx2']" in path.read_text(encoding="utf-8") for path in stamps):
        raise ImportError(
            "fraglab was compiled for AVX2, which this processor lacks. Set FRAGLAB_BASELINE=1 "
            "where it is compiled (by ./run or pip install); the results are the same."
        )


def require_fresh_core() -> None:
    """Refuse to go on with a stale core: its runs would be stored under the new sources' key."""
    from fraglab.support.errors import InputError
    from fraglab.support.paths import project_root

    root = project_root()
    stale = stale_modules(root)
    if stale:
        installed = root.is_relative_to(PACKAGE)
        remedy = (
            "Install fraglab again."
            if installed
            else "Start the command with ./run, or rebuild: python setup.py build_ext --inplace"
        )
        raise InputError(
            f"The compiled core is out of date: {stale[0].relative_to(PACKAGE)} "
            f"was not built from the present sources. {remedy}"
        )
