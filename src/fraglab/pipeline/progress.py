"""One line of progress every few seconds, in place of Snakemake's ten lines a job.

Only the terminal is affected: the log file under `.snakemake/log/` keeps everything.
Snakemake's log is also where a build with nothing to do is noticed.
"""

import logging
import sys
import time
from collections.abc import Callable, Mapping
from datetime import timedelta
from pathlib import Path

from snakemake.logging import logger

_SECONDS_BETWEEN_LINES = 5
_CHATTER = ("Select jobs", "Touching output file")


class _Progress(logging.Filter):
    def __init__(self, expected: Mapping[str, float]) -> None:
        super().__init__()
        self._expected = expected
        self._work: dict[int, float] = {}
        self._work_done = 0.0
        self._started = self._shown = time.monotonic()
        self._jobs: dict[int, str] = {}
        self._finished = ""
        self._complete = self._interrupted = False

    def filter(self, record: logging.LogRecord) -> bool:
        fields = vars(record)
        match fields.get("event"):
            case "job_info":
                self._jobs[fields["jobid"]] = fields["rule_msg"] or fields["rule_name"]
                self._work[fields["jobid"]] = sum(
                    self._expected.get(f, 0) for f in fields["output"]
                )
            case "job_finished":
                self._work_done += self._work.get(fields["job_id"], 0)
                self._finished = self._jobs.get(fields["job_id"], "")
            case "progress":
                self._show(fields["done"], fields["total"])
            case "job_error" if self._interrupted:
                pass  # Python answers Ctrl-C with a traceback while it starts.
            case "job_error":
                # Snakemake would bury the job's own reason under lists of files.
                for log in filter(Path.is_file, map(Path, fields["log"])):
                    print(log.read_text("utf-8", errors="replace"), end="", file=sys.stderr)
                name = self._jobs.get(fields["jobid"], fields["rule_name"])
                # Only a cluster's refusal comes with a message, as the job then never started.
                print(f"Failed: {name}. {fields.get('rule_msg') or ''}".strip(), file=sys.stderr)
            case "job_started" | "group_info":
                pass
            case "error" if "CalledProcessError in file" in str(record.msg):
                pass
            case None if str(record.msg).startswith("Cannot restore"):
                pass  # A failed job had no earlier output, which is the usual case.
            case _:
                self._interrupted |= str(record.msg).startswith("Terminating processes")
                chatter = self._complete or str(record.msg).startswith(_CHATTER)
                return record.levelno > logging.INFO or not chatter
        return False

    def _show(self, done: int, total: int) -> None:
        now = time.monotonic()
        self._complete = done == total
        if self._complete or done == 1 or now - self._shown >= _SECONDS_BETWEEN_LINES:
            self._shown = now
            elapsed = timedelta(seconds=round(now - self._started))
            line = f"[{elapsed}{self._left(elapsed)}] {done} of {total} jobs done: {self._finished}"
            print(line, file=sys.stderr, flush=True)

    def _left(self, elapsed: timedelta) -> str:
        """The time that the remaining simulations will take, at the pace so far."""
        left = (
            elapsed * (sum(self._expected.values()) / self._work_done - 1)
            if self._work_done
            else 0 * elapsed
        )
        minutes = round(left / timedelta(minutes=1))
        return f", about {minutes:,} min left" if minutes > 0 else ""


class _NothingToDo(logging.Handler):
    def __init__(self, action: Callable[[], None]) -> None:
        super().__init__()
        self._action = action

    def emit(self, record: logging.LogRecord) -> None:
        if str(record.msg).startswith("Nothing to be done"):
            self._action()


def when_nothing_to_do(action: Callable[[], None]) -> None:
    """Act when a build has nothing to do. Snakemake then calls no hook, and only logs the fact."""
    logger.addHandler(_NothingToDo(action))


def shorten_log(expected: Mapping[str, float]) -> None:
    """Start to show progress. `expected` has the CPU time that each run file should take."""
    for handler in logger.handlers:
        if handler.name == "DefaultStreamHandler":
            handler.addFilter(_Progress(expected))
