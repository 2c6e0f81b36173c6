"""Every way to install the package, each used from an empty folder outside the checkout."""

import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from checkouts import AWKWARD_NAME, ROOT, assert_same_files, copy_checkout, succeed
from workspaces import TINY

pytestmark = pytest.mark.slow

UV = [sys.executable, "-m", "uv"]


def packaged(kind: str, checkout: Path) -> str:
    """What to give pip."""
    if kind == "git":
        git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for arguments in (["init"], ["add", "."], ["commit", "-m", "All"]):
            succeed(*git, *arguments, cwd=checkout)
        return f"git+{checkout.as_uri()}"
    succeed(*UV, "build", f"--{kind}", "--python", sys.executable, cwd=checkout)
    (built,) = checkout.glob("dist/fraglab-*")
    return str(built)


def build_with_the_same_runs(fraglab: Path, folder: Path, tiny_study: Path) -> Path:
    """Build the miniature study with an installed command, check it, and return its folder."""
    succeed(fraglab, "reproduce", "--configfile", TINY, cwd=folder)
    built = folder / "results" / tiny_study.name
    assert (built / "supplement.pdf").read_bytes().startswith(b"%PDF")
    assert_same_files(built, tiny_study, "runs/**/*.npz")
    return built


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_installed_package_reproduces_verifies_and_replays(
    kind: str, tmp_path: Path, tiny_study: Path
) -> None:
    checkout = copy_checkout(tmp_path / "checkout")
    venv, empty = tmp_path / AWKWARD_NAME, tmp_path / "empty"
    empty.mkdir()
    succeed(sys.executable, "-m", "venv", venv, cwd=empty)
    # The pins are constraints only, so a dependency that pyproject.toml forgets stays missing.
    pins = tmp_path / "pins.txt"
    lock = (ROOT / "requirements.txt").read_text().splitlines()
    pins.write_text("\n".join(line.rstrip("\\") for line in lock if line[:1].isalpha()))
    install = [venv / "bin/pip", "install", "--no-compile", "--constraint", pins]
    succeed(*install, packaged(kind, checkout), cwd=empty)
    shutil.rmtree(checkout)

    fraglab = venv / "bin/fraglab"
    built = build_with_the_same_runs(fraglab, empty, tiny_study)
    assert_same_files(built, tiny_study, "tables/*.csv")

    assert "identical" in succeed(fraglab, "verify", cwd=empty)
    succeed(fraglab, "replay", "deathmatch", cwd=empty)
    assert "<canvas" in (empty / "deathmatch.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("end", ["lowest-direct", "highest"])
def test_both_ends_of_the_version_ranges_give_the_same_runs_and_verdicts(
    end: str, tmp_path: Path, tiny_study: Path
) -> None:
    checkout, venv = copy_checkout(tmp_path / "checkout"), tmp_path / "venv"
    project = tomllib.loads((checkout / "pyproject.toml").read_text(encoding="utf-8"))
    ranges = project["build-system"]["requires"] + project["project"]["dependencies"]
    succeed(*UV, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    install = [*UV, "pip", "install", "--python", venv]
    succeed(*install, "--resolution", end, *ranges, cwd=tmp_path)
    succeed(*install, "--no-deps", "--no-build-isolation", checkout, cwd=tmp_path)
    shutil.rmtree(checkout)

    fraglab = venv / "bin/fraglab"
    build_with_the_same_runs(fraglab, tmp_path, tiny_study)
    assert "follows    tables/claims.csv" in succeed(fraglab, "verify", cwd=tmp_path)


@pytest.mark.skipif(not shutil.which("micromamba"), reason="needs micromamba")
def test_the_conda_environment_runs_the_quick_study(tmp_path: Path) -> None:
    checkout, prefix = copy_checkout(tmp_path / "checkout"), tmp_path / "environment"
    succeed("micromamba", "create", "-y", "-p", prefix, "-f", "environment.yml", cwd=checkout)
    inside = ["micromamba", "run", "-p", prefix]
    succeed(*inside, "snakemake", "--configfile", "config/quick.yaml", cwd=checkout)
    assert (checkout / "results/quick/supplement.pdf").read_bytes().startswith(b"%PDF")
    # conda's compiler is another gcc, with flags of its own.
    assert "identical" in succeed(*inside, "fraglab", "verify", cwd=checkout)
