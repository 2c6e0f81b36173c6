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


def install(package: str, versions: str, venv: Path) -> None:
    """Make an environment with the package, and these versions of what it says that it needs."""
    folder = venv.parent
    succeed(sys.executable, "-m", "venv", venv, cwd=folder)
    pip = [venv / "bin/pip", "install", "--no-compile"]
    if versions == "pinned":
        # The pins are constraints only, so a dependency that pyproject.toml forgets stays missing.
        lock = (ROOT / "requirements.txt").read_text().splitlines()
        pins = (line.rstrip("\\") for line in lock if line[:1].isalpha())
        (folder / "pins.txt").write_text("\n".join(pins))
        succeed(*pip, "--constraint", "pins.txt", package, cwd=folder)
    elif versions == "highest":
        succeed(*pip, package, cwd=folder)
    else:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
        ranges = project["build-system"]["requires"] + project["project"]["dependencies"]
        uv = [*UV, "pip", "install", "--python", venv]
        succeed(*uv, "--resolution", "lowest-direct", *ranges, cwd=folder)
        succeed(*uv, "--no-deps", "--no-build-isolation", package, cwd=folder)


# Each case compiles the core, so each kind of package meets one set of versions.
@pytest.mark.parametrize(
    ("kind", "versions"), [("wheel", "pinned"), ("sdist", "lowest"), ("git", "highest")]
)
def test_an_installed_package_reproduces_verifies_and_replays(
    kind: str, versions: str, tmp_path: Path, tiny_study: Path
) -> None:
    checkout = copy_checkout(tmp_path / "checkout")
    venv, empty = tmp_path / AWKWARD_NAME, tmp_path / "empty"
    empty.mkdir()
    install(packaged(kind, checkout), versions, venv)
    shutil.rmtree(checkout)

    fraglab, built = venv / "bin/fraglab", empty / "results" / tiny_study.name
    succeed(fraglab, "reproduce", "--configfile", TINY, cwd=empty)
    assert (built / "supplement.pdf").read_bytes().startswith(b"%PDF")
    assert_same_files(built, tiny_study, "runs/**/*.npz")
    if versions == "pinned":  # Other versions may round a statistic differently.
        assert_same_files(built, tiny_study, "tables/*.csv")

    verified = succeed(fraglab, "verify", cwd=empty)
    assert "identical" in verified and "follows    tables/claims.csv" in verified
    succeed(fraglab, "replay", "deathmatch", cwd=empty)
    assert "<canvas" in (empty / "deathmatch.html").read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("micromamba"), reason="needs micromamba")
def test_the_conda_environment_runs_the_quick_study(tmp_path: Path) -> None:
    checkout, prefix = copy_checkout(tmp_path / "checkout"), tmp_path / "environment"
    succeed("micromamba", "create", "-y", "-p", prefix, "-f", "environment.yml", cwd=checkout)
    inside = ["micromamba", "run", "-p", prefix]
    succeed(*inside, "snakemake", "--configfile", "config/quick.yaml", cwd=checkout)
    assert (checkout / "results/quick/supplement.pdf").read_bytes().startswith(b"%PDF")
    # conda's compiler is another gcc, with flags of its own.
    assert "identical" in succeed(*inside, "fraglab", "verify", cwd=checkout)
