"""Where the workflow's files are: in the checkout, or inside the installed package."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]


def project_root() -> Path:
    """Return the folder that holds the Snakefile, workflow/, config/, paper/ and results/published.

    A wheel carries a copy of them under `fraglab/bundled`; a checkout has them above `src`.
    """
    bundled = PACKAGE / "bundled"
    return bundled if bundled.is_dir() else PACKAGE.parents[1]


def published_folder() -> Path:
    """Return the folder of the published study."""
    return project_root() / "results" / "published"


def user_path(path: str | os.PathLike[str]) -> Path:
    """A path that a user gave, in which `~` is the home folder even if no shell has seen it."""
    # `Path.expanduser` fails on a file named `~map.yaml`, for which there is no user.
    return Path(os.path.expanduser(path))  # noqa: PTH111
