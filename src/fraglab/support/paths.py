"""Where the workflow's files are: in the checkout, or inside the installed package."""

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
