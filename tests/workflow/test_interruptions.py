"""After any interruption the same command finishes, to the same bytes, keeping finished jobs."""

import os
import resource
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from workspaces import Workspace, written_at

pytestmark = pytest.mark.slow

# Three jobs of a second or so each.
SETTINGS = (
    "name=three",
    "experiments=shooting",
    "shooting={runs: 15, population: 40, generations: 4}",
)
COMMAND = ("reproduce", "tables", "--cores", "1", "--config", *SETTINGS)


def results(workspace: Workspace) -> dict[Path, bytes]:
    folder = workspace.folder("three")
    paths = [*folder.glob("runs/**/*.npz"), *folder.glob("tables/*"), *folder.glob("controllers/*")]
    return {path.relative_to(folder): path.read_bytes() for path in paths}


@pytest.fixture(scope="module")
def uninterrupted(tmp_path_factory: pytest.TempPathFactory) -> dict[Path, bytes]:
    workspace = Workspace(tmp_path_factory.mktemp("uninterrupted"))
    workspace.succeed(*COMMAND)
    return results(workspace)


@contextmanager
def running(workspace: Workspace, *command: str) -> Iterator[subprocess.Popen[str]]:
    """A build in a process group of its own, as in a terminal. Nothing outlives the test."""
    with workspace.start(
        *command,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as build:
        try:
            yield build
        finally:
            with suppress(ProcessLookupError):
                os.killpg(build.pid, signal.SIGKILL)


def job_in_flight(build: subprocess.Popen[str], ready: Callable[[Path], bool]) -> psutil.Process:
    """Wait for a simulation job that is past its imports, and whose run file is `ready`."""
    while build.poll() is None:
        for child in psutil.Process(build.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                words = child.cmdline()
                working = "simulate" in words and child.cpu_times().user > 0.5
                if working and ready(Path(child.cwd(), words[-1])):
                    return child
        time.sleep(0.05)
    pytest.fail(f"the build ended first:\n{build.communicate()[0]}")


INTERRUPTIONS: dict[str, Callable[[int, psutil.Process], None]] = {
    "ctrl-c": lambda build, job: os.killpg(build, signal.SIGINT),
    "kill everything": lambda build, job: os.killpg(build, signal.SIGKILL),
    "kill the workflow and leave its job": lambda build, job: os.kill(build, signal.SIGKILL),
    "kill one job": lambda build, job: job.kill(),
}


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interrupted_build_goes_on(
    tmp_path: Path, uninterrupted: dict[Path, bytes], interruption: str
) -> None:
    workspace = Workspace(tmp_path)
    folder = workspace.folder("three")
    with running(workspace, *COMMAND) as build:
        job = job_in_flight(build, lambda block: bool(written_at(folder)) and not block.exists())
        block = Path(job.cmdline()[-1]).name
        finished = {name: at for name, at in written_at(folder).items() if Path(name).name != block}
        INTERRUPTIONS[interruption](build.pid, job)
        assert build.wait() != 0
        workspace.succeed(*COMMAND)
    assert results(workspace) == uninterrupted
    assert finished
    assert finished.items() < written_at(folder).items()
    assert not list(folder.rglob("*.unfinished"))


def test_a_build_that_cannot_write_goes_on(
    tmp_path: Path, uninterrupted: dict[Path, bytes]
) -> None:
    workspace = Workspace(tmp_path)
    limit = min(len(data) for path, data in uninterrupted.items() if "runs" in path.parts) // 2
    printed = workspace.fail(
        *COMMAND, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
    )
    assert "File too large" in printed
    assert results(workspace) == {}
    workspace.succeed(*COMMAND)
    assert results(workspace) == uninterrupted


def test_ctrl_c_ends_a_game_that_would_last_minutes(tmp_path: Path) -> None:
    game = "sarsa={runs: 100, gamma: 0, lambda: 0, deaths: 100000, opponent_skill: 0}"
    command = ("reproduce", "tables", "--config", "experiments=sarsa", "skill_ladder.runs=1", game)
    with running(Workspace(tmp_path), *command) as build:
        job = job_in_flight(build, lambda block: True)
        spent = job.cpu_times().user
        os.killpg(build.pid, signal.SIGINT)
        # CPU time, unlike the clock, does not depend on what else the machine is doing.
        with suppress(psutil.NoSuchProcess):
            while job.status() != psutil.STATUS_ZOMBIE:
                assert job.cpu_times().user < spent + 2
                time.sleep(0.01)
        assert "Traceback" not in build.communicate()[0]


# Python runs this as it starts, before any of the project's code.
PRESSES_CTRL_C = """
import os, signal, sys

def press(event, arguments):
    if event == "import" and arguments[0] == {module!r}:
        print("^C", flush=True)
        os.killpg(0, signal.SIGINT)

if "simulate" in sys.orig_argv:
    sys.addaudithook(press)
"""


# These are imported by Python itself, by the package, and by the libraries of a simulation.
@pytest.mark.parametrize("module", ["runpy", "fraglab.support", "datetime"])
def test_ctrl_c_stops_a_job_that_is_just_starting(tmp_path: Path, module: str) -> None:
    workspace = Workspace(tmp_path)
    (tmp_path / "sitecustomize.py").write_text(PRESSES_CTRL_C.format(module=module))
    workspace.environment["PYTHONPATH"] = str(tmp_path)
    with running(workspace, *COMMAND) as build:
        printed, _ = build.communicate()
    assert "^C" in printed
    assert "Traceback" not in printed
    assert build.returncode != 0
    assert results(workspace) == {}


@pytest.mark.parametrize("interruption", ["ctrl-c", "kill the workflow and leave its job"])
def test_an_interrupted_verify_leaves_no_process(tmp_path: Path, interruption: str) -> None:
    with running(Workspace(tmp_path), "verify") as verify:
        assert verify.stdout.readline().startswith("identical")
        workers = psutil.Process(verify.pid).children()
        INTERRUPTIONS[interruption](verify.pid, workers[0])
        # The output ends only when every process that shares it has ended.
        printed, _ = verify.communicate(timeout=300)
    assert "Traceback" not in printed
    assert "Verified" not in printed


def test_one_study_is_built_once_at_a_time_but_two_side_by_side(tmp_path: Path) -> None:
    workspace = Workspace(tmp_path)
    with running(workspace, *COMMAND) as build:
        job_in_flight(build, lambda block: True).suspend()
        assert "another build is at work in results/three" in workspace.fail(*COMMAND)
        other = ("name=other", "experiments=shooting", "shooting={runs: 1, generations: 1}")
        workspace.succeed("reproduce", "tables", "--config", *other)
    assert len(written_at(workspace.folder("other"), "runs/shooting/*/*.npz")) == 1
    assert len(written_at(workspace.folder("other"), "runs/controls/*/*.npz")) == 1
    assert written_at(workspace.folder("three")) == {}
