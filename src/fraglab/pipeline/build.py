"""One build: what the Snakefile asks about its study, and what happens as the build starts."""

import atexit
import re
import sys
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from typing import Any

from snakemake.logging import logger

from fraglab.experiments import registry
from fraglab.experiments.unused_settings import unused_settings_note
from fraglab.pipeline import cluster, earlier, options
from fraglab.pipeline.locks import lock_build
from fraglab.pipeline.manifest import MANIFEST
from fraglab.pipeline.messages import stopping_on_errors
from fraglab.pipeline.progress import Simulation
from fraglab.pipeline.publish import published_has_extended, require_publishable
from fraglab.pipeline.redrawing import FinishedStudy
from fraglab.pipeline.request import (
    REDRAWN,
    read_module_config,
    read_overrides,
    read_request,
    results_folder,
)
from fraglab.pipeline.stamps import Stamps, was_extended
from fraglab.pipeline.summary import summary
from fraglab.runs.jobs import Jobs
from fraglab.runs.store import RunStore
from fraglab.settings.loading import map_references
from fraglab.study.conditions import Condition
from fraglab.study.costs import Cost, in_words
from fraglab.study.rows import RunTables
from fraglab.support.compiled import require_fresh_core
from fraglab.support.errors import InputError
from fraglab.support.files import UNFINISHED
from fraglab.support.paths import published_folder

_WHOLE_STUDY = {"all", "extended", "redraw", "publish"}


def _conditions(run_tables: Iterable[RunTables]) -> list[Condition]:
    return [condition for each in run_tables for condition in each.conditions]


def _estimate(costs: Collection[Cost]) -> str:
    return f"Simulating takes {in_words(costs)}." if costs else ""


class Build:
    """The study of a Snakefile's `workflow`. Nothing is written into its folder before `start`.

    A method's argument `name` is the value of the rules' wildcard {study}.

    Attributes:
        name: The value of {study} that the targets ask for, unless they say `redraw`.
        source: The finished study whose data results/redrawn/ gets.
        folder: The one folder that the build writes. The first job to be planned settles it.
    """

    @stopping_on_errors()
    def __init__(self, workflow: Any, config: Mapping[str, Any]) -> None:
        require_fresh_core()
        self._workflow, self._directory = workflow, Path.cwd()
        self._namespace = workflow.modifier.globals  # that of our rules, and not of an importer's
        self._is_module = not workflow.modifier.is_main_snakefile()
        if self._is_module:
            options.require_unmoved_paths(workflow)
            request = read_module_config(config)
        else:
            # `config` is read again, since Snakemake takes 007 for 7 and accepts repeated keys.
            overrides = read_overrides(workflow.config_settings.config_args or [])
            request = read_request(workflow.overwrite_configfiles, overrides)
        self.study, self.name = request.study, request.name
        self.name_pattern = f"{re.escape(self.name)}|{REDRAWN}"
        self.source = FinishedStudy(request.data or published_folder())
        self.folder = results_folder(self.name)
        self._settled = self._started = False
        main = registry.run_tables(self.study, "main", "sweep")
        extended = registry.run_tables(self.study, "extended")
        self.run_tables = {each.name: each for each in main + extended}
        self.jobs = Jobs(self.folder, _conditions(main), _conditions(extended))

    # ---- While Snakemake plans its jobs.

    @property
    def targets(self) -> set[str]:
        """The targets on the command line. Those of a workflow that imports ours are not ours."""
        return set() if self._is_module else set(self._workflow.dag_settings.targets) or {"all"}

    @stopping_on_errors()
    def listed_runs(self, name: str, tables: str) -> list[str]:
        """The run files behind the run tables of this name. Redrawing copies the tables instead."""
        self._settle(name)
        if not self._redrawing:
            return self.jobs.files(self.run_tables[tables].conditions)
        self.source.require(self.run_tables[tables].files)
        return []

    def every_run(self, name: str, *, extended: bool) -> list[str]:
        """Every run file of the study, also those that no table lists."""
        self._settle(name)
        conditions = self.jobs.conditions if extended else self.jobs.main
        return [] if self._redrawing else self.jobs.files(conditions.values())

    def prerequisite_files(self, name: str, key: str, runs: str) -> list[str]:
        """The run files that a block builds on.

        A block that exists is up to date, since its path holds all that it was made from. So it
        does not wait for a missing file, as when a larger `runs` replaces the last block upstream.
        """
        self._settle(name)
        files, forced = self.jobs.upstream_files(key, runs), self._workflow.dag_settings
        if self.jobs.path(key, runs).exists() and not (forced.forceall or forced.forcerun):
            return [file for file in files if Path(file).exists()]
        return files

    def stamps(self, name: str) -> Stamps:
        self._settle(name)
        return self._stamps

    def covers_extended(self, name: str) -> bool:
        """Whether the build covers the extended study. It does if that takes no simulation."""
        self._settle(name)
        return self._extended

    @property
    def _redrawing(self) -> bool:
        return self.folder.name == REDRAWN

    @cached_property
    def _extended(self) -> bool:
        if self._redrawing:
            return bool(self.source.manifest["extended"])
        if not self._workflow.is_main_process:
            return was_extended(self.folder)
        if self.study.extended.by_default or "extended" in self.targets:
            return True
        if "publish" in self.targets and published_has_extended():
            return True
        main, every = self.jobs.main.values(), self.jobs.conditions.values()
        added = set(self.jobs.files(every)) - set(self.jobs.files(main))
        return all(Path(path).exists() for path in added) if added else was_extended(self.folder)

    @cached_property
    @stopping_on_errors()
    def _stamps(self) -> Stamps:
        if self._redrawing:
            settings: Any = self.source.checksums
        else:
            maps = [self.study.map(name) for _, name in map_references(self.study)]
            settings = [each.model_dump(mode="json") for each in (self.study, *maps)]
        ours = (rule for rule in self._workflow.rules if rule.module_globals is self._namespace)
        patterns = (path for rule in ours for path in rule.output)
        inside = rf"results/(?:\{{study,.*?\}}|{re.escape(self.folder.name)})/([^{{]+)"
        planned = (found[1] for path in patterns if (found := re.fullmatch(inside, path)))
        return Stamps(self.folder, settings, planned, extended=self._extended)

    @stopping_on_errors()
    def _settle(self, name: str) -> None:
        """Take the build's folder from its first job, and refuse what cannot be done there.

        Only now does Snakemake know its targets and options.
        """
        if self._settled:
            if name != self.folder.name:
                raise InputError(f"`redraw` and results/{REDRAWN}/ go with no other target")
            return
        self._settled, self.folder = True, results_folder(name)
        workflow = self._workflow
        if not workflow.is_main_process:
            return
        if self._redrawing:
            self._require_source()
        if "publish" in self.targets:
            require_publishable(self.study, extended=self._extended)
        if workflow.execution_settings is None:  # --report and the like run no job
            return
        options.require_honest_options(workflow)
        if not self._is_module:
            options.require_known_rules(workflow)
        options.lift_default_job_rate(workflow)
        if not self._redrawing and (note := unused_settings_note(self.study)):
            logger.warning(note)
        if workflow.non_local_exec:
            cluster.require_plain_names(name)
        if self._is_module:
            options.call_on_start(workflow, self.start)
        else:
            # Snakemake calls no hook after a dry run, nor if there is nothing to do.
            atexit.register(self._finish)

    def _require_source(self) -> None:
        if self.source.settings() != self.study:
            raise InputError(
                "`redraw` takes its settings from a finished study. Leave `redraw` out to build "
                "your study, or give no settings but --config data=FOLDER"
            )
        if self.source.folder.resolve() == self.folder.resolve() or (self.folder / "runs").exists():
            raise InputError(f"`redraw` would replace the study in {self.folder}; move that first")
        self.source.require_unaltered()

    # ---- While it runs them.

    @stopping_on_errors()
    def start(self) -> None:
        """Take over the folder, clear it of what is stale, and tell the jobs what to make."""
        if self._started or not self._settled:
            return
        self._started = True
        lock_build(self.folder)
        self._clear_up()
        outputs = (path for job in self._workflow.dag.needrun_jobs() for path in job.output)
        due = [path.removeprefix(f"{self.folder}/") for path in outputs]
        if self._redrawing:
            self._stamps.remove_stale(due)
        else:
            earlier.keep_other_version(self.folder)
            with earlier.replacing_settings(self.folder, self.study):
                self._stamps.remove_stale(due)
        costs = self._costs_due()
        for key in {key for key, _ in costs}:
            RunStore(self.folder).describe(self.jobs.conditions[key])
        simulations = {
            block: Simulation(self.jobs.describe(*block), cost.seconds)
            for block, cost in costs.items()
        }
        logger.info(_estimate(costs.values()), extra={"simulations": simulations})
        executor = self._workflow.executor_settings
        if type(executor).__module__ == "snakemake_executor_plugin_slurm":
            cluster.let_slurm_list_every_job(executor, self._workflow.dag.needrun_jobs())

    def say_how_to_go_on(self) -> None:
        words = "The build stopped. Finished jobs are kept: the same command goes on from here."
        atexit.register(print, words, file=sys.stderr)  # after Snakemake's own messages

    def _clear_up(self) -> None:
        for path in list(self.folder.rglob(f".*{UNFINISHED}")):
            path.unlink()
        # Snakemake refuses an output older than its input, as a copied run file can make it.
        for path in self.folder.glob("runs/*/*/*.npz"):
            if path.stat().st_mtime > time.time():
                path.touch()

    def _costs_due(self) -> dict[tuple[str, str], Cost]:
        """The cost of each job that simulates, by its key and its runs."""
        due = (
            job.wildcards_dict for job in self._workflow.dag.needrun_jobs(exclude_finished=False)
        )
        own = (each for each in due if each and each.get("study") == self.folder.name)
        blocks = ((each["key"], each["runs"]) for each in own if each.keys() >= {"key", "runs"})
        return {block: self.jobs.cost(*block) for block in blocks}

    def _finish(self) -> None:
        """End a dry run with its estimate, and a build that succeeded with its results."""
        workflow = self._workflow
        if workflow.scheduler is None:  # The jobs could not be planned.
            return
        if workflow.dryrun:
            print(_estimate(self._costs_due().values()) or "No run needs simulating.")
        elif not any(workflow.dag.needrun_jobs()):
            with chdir(self._directory), stopping_on_errors():
                # With --until or --omit-from, a build ends before the study is finished.
                if self.targets & _WHOLE_STUDY and (self.folder / MANIFEST).exists():
                    print(summary(self.folder, compare=not self._redrawing))
                else:
                    print(f"The results are in {self.folder}/.")
