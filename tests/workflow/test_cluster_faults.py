"""A cluster that refuses or forgets jobs, played by stand-ins for SLURM's commands."""

import os

import pytest

from workspaces import Workspace

pytestmark = pytest.mark.slow

STAND_INS = {
    "scontrol": "echo 'MinJobAge = 300 sec'; echo 'MaxArraySize = 1001'",
    "sinfo": "echo 'main*'",
    "squeue": "",  # it has forgotten every job
    "srun": 'while [ "${1#-}" != "$1" ]; do shift; done; exec "$@"',
    "sacct": "exit 1",
    "sacctmgr": "exit 1",
    "scancel": "",
}
BUILD = (
    *("reproduce", "tables", "--profile", "profiles/slurm", "--latency-wait", "1"),
    *("--slurm-init-seconds-before-status-checks", "1", "--config", "name=one"),
    *("experiments=shooting", "shooting={runs: 1, population: 4, generations: 1}"),
)


def with_sbatch(folder, script):
    (folder / "bin").mkdir()
    for name, text in (STAND_INS | {"sbatch": script}).items():
        (folder / "bin" / name).write_text(f"#!/bin/sh\n{text}\n")
        (folder / "bin" / name).chmod(0o755)
    workspace = Workspace(folder)
    workspace.environment["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
    return workspace


def test_the_reason_of_a_refusal_is_printed(tmp_path):
    refusal = "echo 'sbatch: error: QOSMaxSubmitJobPerUserLimit' >&2; exit 1"
    assert "QOSMaxSubmitJobPerUserLimit" in with_sbatch(tmp_path, refusal).fail(*BUILD)


def test_a_forgotten_job_counts_if_it_left_its_output(tmp_path):
    workspace = with_sbatch(tmp_path, "SLURM_JOB_ID=$$ sh >&2; echo $$")
    workspace.succeed(*BUILD)
    assert (workspace.folder("one") / "tables/shooting_runs.csv").exists()


def test_a_forgotten_job_fails_if_it_left_nothing(tmp_path):
    printed = with_sbatch(tmp_path, "cat >/dev/null; echo $$").fail(*BUILD)
    assert "missing" in printed
    assert "The build stopped" in printed
