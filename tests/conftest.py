"""Fixtures that several test files share."""

import fcntl
import os
import shutil
import signal
from pathlib import Path

import pytest

from checkouts import AWKWARD_NAME
from fraglab.settings import load_study
from workspaces import TINY, Workspace

# A shell's background job inherits "ignore Ctrl-C", which the tests of interruptions need undone.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_xdist_auto_num_workers(config: pytest.Config) -> int:
    """Slow tests run one at a time: they share ports, and some wait for a process to stop."""
    return min(os.cpu_count() or 1, 4) if config.option.markexpr == "not slow" else 0


@pytest.fixture(scope="session")
def tiny_build(tmp_path_factory: pytest.TempPathFactory, worker_id: str) -> tuple[Path, str]:
    """The folder of tests/tiny.yaml, built with every rule, and what the build printed.

    The first test process to ask builds it, and each gets a copy.
    """
    own = tmp_path_factory.getbasetemp()
    common = own if worker_id == "master" else own.parent
    built, log = common / AWKWARD_NAME, common / "tiny.log"
    with (common / "tiny.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not log.exists():
            built.mkdir(exist_ok=True)
            printed = Workspace(built).succeed("reproduce", "--configfile", TINY)
            log.write_text(printed, encoding="utf-8")
    copy = shutil.copytree(built, tmp_path_factory.mktemp("tiny") / AWKWARD_NAME)
    return Workspace(copy).folder(load_study(TINY).name), log.read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def tiny_study(tiny_build: tuple[Path, str]) -> Path:
    """A finished miniature study, the extended one included. Copy it before changing it."""
    return tiny_build[0]
