"""What is asked of a cluster, and how its answers are taken. Scripts stand in for SLURM."""

import os
import re

import pytest

from fraglab.pipeline.cluster import require_plain_names
from fraglab.support.errors import InputError
from workspaces import TABLES, TINY, Workspace, written_at

STAND_INS = {
    "scontrol": "echo 'MinJobAge = 300 sec'; echo 'MaxArraySize = 1001'",
    "sinfo": "echo 'main*'",
    "squeue": "",  # it lists no job
    "srun": 'while [ "${1#-}" != "$1" ]; do shift; done; exec "$@"',
    "sacct": "exit 1",
    "sacctmgr": "exit 1",
    "scancel": "",
}
SLURM = (
    *("--profile", "profiles/slurm", "--latency-wait", "1", "--seconds-between-status-checks", "1"),
    *("--slurm-init-seconds-before-status-checks", "1"),
)
ONE_JOB = (*TABLES, *SLURM, "--until", "simulate_path_following")


def cluster(folder, **scripts):
    (folder / "bin").mkdir()
    for name, text in (STAND_INS | scripts).items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{text}\n")
        (folder / "bin" / name).chmod(0o755)
    workspace = Workspace(folder).with_small_study()
    workspace.environment["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return workspace


@pytest.mark.parametrize("name", ["it's", "$1", "a b", "a;b", "`a`"])
def test_a_name_that_a_shell_would_read_is_refused(name):
    with pytest.raises(InputError, match="rename the study"):
        require_plain_names(name)


@pytest.mark.slow
def test_ten_blocks_share_one_core_and_get_the_memory_that_was_asked_for(tmp_path):
    workspace = cluster(tmp_path, sbatch='cat >/dev/null; echo "$@" >>submitted; echo $$')
    more = ("--set-resources", "simulate_path_following:mem_mb=4000")
    printed = workspace.fail(*ONE_JOB, *more, "--config", "path_following.runs=100")
    (submitted,) = (tmp_path / "submitted").read_text().splitlines()
    assert re.search(r"--mem[ =]4000\b", submitted)
    assert "--cpus-per-task=1" in submitted.split()
    # The cluster has forgotten the job, which left nothing.
    assert "missing" in printed
    assert "The build stopped" in printed


@pytest.mark.slow
def test_a_forgotten_job_counts_if_it_left_its_output(tmp_path):
    workspace = cluster(tmp_path, sbatch="SLURM_JOB_ID=$$ sh >&2; echo $$")
    workspace.succeed(*TABLES, *SLURM, "--until", "tables_path_following")
    assert (workspace.folder("mine") / "tables/path_following_runs.csv").exists()


@pytest.mark.slow
def test_a_job_on_another_cluster_is_waited_for(tmp_path):
    sacct = """case "$*" in *--name*) ;; *) exit ;; esac
    [ -e asked ] || { touch asked; echo '7|PENDING'; exit; }
    SLURM_JOB_ID=7 sh job >&2; echo '7|COMPLETED'"""
    workspace = cluster(tmp_path, sbatch="cat >job; echo '7;other'", sacct=sacct)
    workspace.succeed(*ONE_JOB, "--default-resources", "slurm_cluster=other")
    assert len(written_at(workspace.folder("mine"))) == 1


@pytest.mark.slow
def test_the_groups_of_the_extended_study_can_be_put_in_order(tmp_path):
    study = ("--configfile", TINY, "--config", "name=tiny")
    planned = cluster(tmp_path, sbatch="exit 1").succeed("reproduce", *study, *SLURM, "--dry-run")
    assert "Group job worlds_draw" in planned
