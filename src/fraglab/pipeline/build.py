"""One build: what the Snakefile asks about its study, and what its hooks do."""

import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import IO, Any, NoReturn

from fraglab.pipeline import cluster, earlier, progress, sources
from fraglab.pipeline.captions import Captions
from fraglab.pipeline.layout import Layout
from fraglab.pipeline.locks import lock_build
from fraglab.pipeline.manifest import MANIFEST, read_manifest, stage_of
from fraglab.pipeline.outputs import Outputs
from fraglab.pipeline.publish import require_publishable
from fraglab.pipeline.redrawing import Data
from fraglab.pipeline.request import read_overrides, read_request
from fraglab.pipeline.stamps import Stamps
from fraglab.runs.jobs import Jobs
from fraglab.runs.store import RunStore
from fraglab.settings import SETTINGS_FILE
from fraglab.settings.loading import map_references
from fraglab.study.conditions import Condition
from fraglab.study.costs import in_words
from fraglab.study.experiment import Stage
from fraglab.support.compiled import require_fresh_core
from fraglab.support.errors import InputError
from fraglab.support.files import UNFINISHED
from fraglab.support.paths import published_folder

_WHOLE_STUDY = {"all", "extended", "redraw", "publish"}
_DEFAULT_JOB_RATE = (100, 1)  # Snakemake's: so many jobs in so many seconds


def stop(reason: object) -> NoReturn:
    """End with the one line that says what is wrong. Snakemake would add a traceback."""
    print(f"fraglab: {reason}", file=sys.stderr)
    sys.exit(2)


@contextmanager
def _stopping_on_errors() -> Iterator[None]:
    try:
        yield
    except (InputError, OSError) as error:
        stop(error)


class Build:
    """The study of a Snakefile's `workflow`. Nothing is written into its folder before `start`.

    Attributes:
        data: For `redraw`, the finished study whose data take the place of simulations.
    """

    @_stopping_on_errors()
    def __init__(self, workflow: Any) -> None:
        require_fresh_core()
        self._workflow = workflow
        # The study is read again, since Snakemake takes 1e-5 for text and accepts repeated keys.
        overrides = read_overrides(workflow.config_settings.config_args or [])
        # Snakemake tells its targets only once the rules are read, and `redraw` has other rules.
        redraw = "data" in overrides or (workflow.is_main_process and "redraw" in sys.argv)
        request = read_request(workflow.overwrite_configfiles, overrides, redraw=redraw)
        self.study, self.folder = request.study, request.folder
        self.data = Data(request.data) if request.data else None
        self.files = Layout(self.study, self.folder)
        self.jobs = Jobs(
            self.folder, self._conditions("main", "sweep"), self._conditions("extended")
        )
        self.report = Captions(self.folder)
        self.stamps = Stamps(self.folder)
        self._changed: set[str] = set()
        self._checked = False
        progress.when_nothing_to_do(self.show_results)

    # ---- While the rules are read.

    @_stopping_on_errors()
    def name_stamps(self) -> dict[str, str]:
        """The stamps that rules depend on. A stage with a changed output gets a new one."""
        again = self._stages_to_repeat() if self._workflow.is_main_process else set()
        maps = {name: self.study.map(name) for _, name in map_references(self.study)}
        settings = [each.model_dump(mode="json") for each in (self.study, *maps.values())]
        package, drawing = sources.package_sources, sources.DRAWING
        published = sources.published_tables()
        contents = {
            "settings": ([settings, self.data and self.data.checksums], "settings"),
            "tabulating": (package(without=[*sources.JUDGING, *drawing]), "data"),
            "analysing": (package(without=drawing), "analysis"),
            "drawing": (package(), "documents"),
            "notebooks": ([sources.project_sources("workflow/notebooks"), published], None),
            "paper": ([sources.project_sources("paper"), published], None),
            "sources": (sources.all_sources(), "manifest"),
        }
        return {
            name: self.stamps.path(name, content, renew=stage in again)
            for name, (content, stage) in contents.items()
        }

    def _stages_to_repeat(self) -> set[str]:
        outputs = Outputs(self.folder)
        planned = self._names(self.files.outputs(extended=True))
        self._changed = outputs.changed({*outputs.recorded, *planned})
        stages = set(map(stage_of, self._changed))
        # No rule makes the settings and maps, so Snakemake would not miss them.
        stored = (name for name in outputs.recorded if stage_of(name) == "settings")
        if not all((self.folder / name).exists() for name in [SETTINGS_FILE, *stored]):
            stages.add("settings")
        # Copied data include the runs' digests, which are otherwise written with the manifest.
        return stages | {"data"} if self.data and "manifest" in stages else stages

    def _conditions(self, *stages: Stage) -> list[Condition]:
        return [each for own in self.files.listings(*stages).values() for each in own.conditions]

    # ---- While Snakemake plans its jobs.

    @property
    def _targets(self) -> set[str]:
        return set(self._workflow.dag_settings.targets) or {"all"}

    @cached_property
    def extended(self) -> bool:
        """Whether the build covers the extended study. It does if that takes no simulation."""
        if self.data:
            return self.data.extended
        last_time = self.stamps.made("scope", True) is not None
        if not self._workflow.is_main_process:
            return last_time
        if self.study.extended.by_default or "extended" in self._targets:
            return True
        if "publish" in self._targets:
            # Publishing must not take the extended study away.
            with suppress(InputError):
                if read_manifest(published_folder())["extended"]:
                    return True
        main, every = (
            self.jobs.files(own.values()) for own in (self.jobs.main, self.jobs.conditions)
        )
        added = set(every) - set(main)
        return all(Path(path).exists() for path in added) if added else last_time

    @_stopping_on_errors()
    def check_request(self) -> None:
        """Refuse targets and options that cannot do what they say."""
        workflow = self._workflow
        if self._checked or not workflow.is_main_process:
            return
        self._checked = True
        if self.data and self._targets - {"publish"} != {"redraw"}:
            stop("`redraw` and its setting `data` go with no other target but `publish`")
        if "redraw" in self._targets and not self.data:
            stop("name the target `redraw` on the command line")
        if self.data:
            self.data.require_unaltered()
        if "publish" in self._targets:
            require_publishable(self.study)
        if workflow.execution_settings is None:  # --report and the like run no job
            return
        for option, given in (
            ("--touch", workflow.touch),
            ("--no-hooks", workflow.execution_settings.no_hooks),
            ("--immediate-submit", workflow.remote_execution_settings.immediate_submit),
        ):
            if given:
                stop(f"{option} could pass old results off as new ones; leave it out")
        if workflow.non_local_exec and not self.data:
            cluster.require_plain_names(self.study.name)
        # With any limit on the rate of jobs, each finished job leaves Snakemake another timer
        # for the rest of the build. After a hundred jobs they took an eighth of a core.
        rate = workflow.scheduling_settings.max_jobs_per_timespan
        if rate and (rate.max_jobs, rate.timespan) == _DEFAULT_JOB_RATE:
            workflow.scheduling_settings.max_jobs_per_timespan = None

    def new_file(self) -> str:
        """A file outside the study that is as old as this build, and goes with it."""
        return self._new_file.name

    @cached_property
    def _new_file(self) -> IO[bytes]:
        return tempfile.NamedTemporaryFile(prefix="now-", dir=".snakemake")

    # ---- The hooks.

    @_stopping_on_errors()
    def start(self) -> None:
        """Take over the folder, clear it of what is stale, and tell the jobs what to make."""
        workflow = self._workflow
        lock_build(self.folder)
        due = list(workflow.dag.needrun_jobs())
        to_make = [str(path) for job in due for path in job.output]
        if self.data:
            self._remove_stale(to_make)
        else:
            earlier.keep_other_version(self.folder)
            with earlier.replacing_settings(self.folder, self.study):
                self._remove_stale(to_make)
        self.report.write()

        blocks = [Path(path) for path in to_make if Path(path).is_relative_to(self.folder / "runs")]
        for key in {block.parent.name for block in blocks}:
            RunStore(self.folder).describe(self.jobs.conditions[key])
        costs = {str(block): self.jobs.cost(block) for block in blocks}
        if costs:
            print(f"Simulating takes {in_words(costs.values())}.", file=sys.stderr)
        if not (workflow.output_settings.verbose or workflow.output_settings.printshellcmds):
            progress.shorten_log({path: cost.seconds for path, cost in costs.items()})
        if type(workflow.executor_settings).__module__ == "snakemake_executor_plugin_slurm":
            cluster.follow_slurm_jobs(workflow.executor_settings, due)

    def _remove_stale(self, to_make: Iterable[str]) -> None:
        """Also what this build will not make again, so that a folder never mixes two studies."""
        for path in list(self.folder.rglob(f".*{UNFINISHED}")):
            path.unlink()
        # Snakemake refuses an output older than its input, as a copied run file can make it.
        for path in self.folder.glob("runs/*/*/*.npz"):
            if path.stat().st_mtime > time.time():
                path.touch()
        rules = [
            ([str(path) for path in rule.input if isinstance(path, str)], [*map(str, rule.output)])
            for rule in self._workflow.rules
            if not rule.has_wildcards()
        ]
        planned = {path for _, made in rules for path in made}
        stale = self.stamps.stale_outputs(rules) | (planned & {*to_make})
        outputs = Outputs(self.folder)
        dropped = {
            name
            for name in outputs.recorded.keys() - self._names(planned)
            if self.data or stage_of(name) != "settings" or not (self.folder / name).exists()
        }
        outputs.remove(self._names(stale) | dropped | self._changed)
        for path in self.stamps.outdated():
            path.unlink()

    @_stopping_on_errors()
    def show_results(self) -> None:
        if self._workflow.dryrun or not self._workflow.is_main_process:
            return
        # With --until or --omit-from, a build ends before the study is finished.
        if self._targets & _WHOLE_STUDY and (self.folder / MANIFEST).exists():
            from fraglab.pipeline.summary import summary

            print(summary(self.folder, compare=not self.data))
        else:
            print(f"The results are in {self.folder}/.")

    def _names(self, paths: Iterable[str | Path]) -> set[str]:
        return {Path(path).relative_to(self.folder).as_posix() for path in paths}
