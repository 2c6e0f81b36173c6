"""Copies of the checkout, and commands run in them as a user would run them."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
AWKWARD_NAME = "étude à deux"


def user_environment(**changes: str) -> dict[str, str]:
    """This process's environment without a display, a build option or the tests' own Python."""
    dropped = {"DISPLAY", "PYTHON", "PYTHONPATH", "VIRTUAL_ENV", "CC", "CFLAGS"}
    # Without bytecode, each job of a new environment would compile NumPy and pandas again.
    dropped |= {"FRAGLAB_BASELINE", "FRAGLAB_CHECKED", "PYTHONDONTWRITEBYTECODE"}
    kept = {name: value for name, value in os.environ.items() if name not in dropped}
    ours = os.environ.get("VIRTUAL_ENV", "") + "/bin"
    path = [folder for folder in os.get_exec_path() if folder != ours or folder == "/bin"]
    return kept | {"PATH": os.pathsep.join(path)} | changes


def attempt(*command: str | Path, cwd: Path, **changes: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=cwd, env=user_environment(**changes), capture_output=True, encoding="utf-8"
    )


def succeed(*command: str | Path, cwd: Path, **changes: str) -> str:
    """Run a command that must succeed, and return what it printed."""
    done = attempt(*command, cwd=cwd, **changes)
    assert done.returncode == 0, f"{command}\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def copy_checkout(folder: Path) -> Path:
    """Copy every file that git does not ignore. An unpacked sdist is no repository."""
    with tempfile.TemporaryDirectory() as empty:
        succeed("git", "init", "--bare", empty, cwd=ROOT)
        git = ("git", f"--git-dir={empty}", f"--work-tree={ROOT}")
        listing = succeed(*git, "ls-files", "-z", "--others", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def files_under(folder: Path, pattern: str) -> dict[str, bytes]:
    found = {str(path.relative_to(folder)): path.read_bytes() for path in folder.glob(pattern)}
    assert found, f"nothing matches {pattern} in {folder}"
    return found


def assert_same_files(first: Path, second: Path, pattern: str) -> None:
    ours, theirs = files_under(first, pattern), files_under(second, pattern)
    assert sorted(ours) == sorted(theirs)
    assert [name for name in sorted(ours) if ours[name] != theirs[name]] == []
