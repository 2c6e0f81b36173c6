"""The study through Snakemake's SLURM executor, on a real one-node cluster."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from checkouts import ROOT, assert_same_files, succeed
from workspaces import TINY

PROGRAMS = ("slurmctld", "slurmd", "sbatch", "munged", "ip", "unshare")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        os.geteuid() != 0 or not all(map(shutil.which, PROGRAMS)),
        reason="needs root, and: apt install slurmctld slurmd slurm-client munge iproute2",
    ),
]


def test_a_cluster_gives_the_local_runs_and_tables(tmp_path: Path, tiny_study: Path) -> None:
    cluster = ["sh", ROOT / "tests/slurm_node.sh", tmp_path / "slurm"]
    reproduce = [sys.executable, "-m", "fraglab", "reproduce", "--profile", "profiles/slurm"]
    study = [
        "--configfile",
        TINY,
        "--config",
        "name=tiny",
        "experiments=[path_following, shooting]",
    ]
    succeed(*cluster, *reproduce, *study, "path_following", cwd=tmp_path)
    for pattern in ("tables/path_following_*", "controllers/path_*", "figures/path_following_*"):
        assert_same_files(tmp_path / "results/tiny", tiny_study, pattern)

    jobs = (tmp_path / "slurm/jobs.log").read_text().splitlines()
    assert jobs
    for job in jobs:
        assert re.search(r"JobState=COMPLETED .*TimeLimit=\d+ .*Tres=cpu=1,mem=\d+M", job), job
