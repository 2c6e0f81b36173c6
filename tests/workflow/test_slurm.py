"""The study through Snakemake's SLURM executor, on a real one-node cluster."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from checkouts import AWKWARD_NAME, ROOT, assert_same_files, attempt, succeed
from workspaces import TINY

PROGRAMS = ("slurmctld", "slurmd", "sbatch", "munged", "ip", "unshare")
NAME = """tiny étude; it's "$1" `on` a #cluster & \U0001f468\u200d\U0001f52c *"""

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        os.geteuid() != 0 or not all(map(shutil.which, PROGRAMS)),
        reason="needs root, and: apt install slurmctld slurmd slurm-client munge iproute2",
    ),
]


def on_a_cluster(scratch: Path, name: str, profile: str = "profiles/slurm") -> list[str | Path]:
    cluster = ["sh", ROOT / "tests/slurm_node.sh", scratch / "slurm"]
    # The same Python and checkout, under a path with spaces.
    (scratch / AWKWARD_NAME).symlink_to(above := Path(sys.prefix).parent)
    python = scratch / AWKWARD_NAME / Path(sys.executable).relative_to(above)
    reproduce = [python, "-m", "fraglab", "reproduce", "--profile", profile]
    return [*cluster, *reproduce, "--configfile", TINY, "--config", f"name={name}"]


def test_a_name_that_a_shell_would_expand_is_refused(tmp_path: Path) -> None:
    profile = (ROOT / "profiles/slurm/config.yaml").read_text()
    (tmp_path / "wrapped").mkdir()
    (tmp_path / "wrapped/config.yaml").write_text(profile.replace("script: true", "script: false"))
    done = attempt(*on_a_cluster(tmp_path, "it's $1", "./wrapped"), cwd=tmp_path)
    assert done.returncode != 0
    assert "rename the study" in done.stderr
    assert (tmp_path / "slurm/jobs.log").read_text() == ""


def test_a_cluster_gives_the_local_tables(tmp_path: Path, tiny_study: Path) -> None:
    succeed(*on_a_cluster(tmp_path, NAME), cwd=tmp_path)
    built = tmp_path / "results" / NAME
    assert_same_files(built, tiny_study, "runs/**/*.npz")
    assert_same_files(built, tiny_study, "tables/*.csv")
    assert (built / "supplement.pdf").read_bytes().startswith(b"%PDF")

    jobs = (tmp_path / "slurm/jobs.log").read_text().splitlines()
    assert jobs
    for job in jobs:
        assert re.search(r"JobState=COMPLETED .*TimeLimit=\d+ .*Tres=cpu=1,mem=\d+M", job), job
