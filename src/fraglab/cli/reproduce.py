"""Run the workflow, into results/NAME/ under the present folder.

  fraglab reproduce                                  the whole study
  fraglab reproduce --configfile config/quick.yaml   every rule on small budgets
  fraglab reproduce --configfile mine.yaml sarsa     one experiment of your study
  fraglab reproduce --config name=long sarsa.deaths=2000
  fraglab reproduce results/redrawn/figures/sarsa_grid.pdf   one figure, from the published data

Targets: exploration, path_following, shooting, deathmatch, sarsa, extended, redraw, publish.
Every other argument goes to Snakemake: try --dry-run, --cores N or --report FILE.html.
"""

import argparse
import os
import re
import tempfile
from collections.abc import Collection
from pathlib import Path

from snakemake.cli import args_to_api, parse_args
from snakemake.exceptions import CliException, WorkflowError

from fraglab.pipeline.locks import SCRATCH
from fraglab.pipeline.request import REDRAWN, read_overrides, read_request
from fraglab.settings.keys import merged, nested
from fraglab.support.errors import InputError
from fraglab.support.files import fingerprint, write_text
from fraglab.support.paths import project_root, published_folder, user_path

_RULES_OF_A_STUDY = (
    r"(figures|tables)_\w+|(extended_|sweep_)?(analyse|notebooks?|replays)"
    r"|figure_index|supplement|front_page|manifest"
)
_EXTENDED_RULES = r"extended_\w+|\w+_(worlds|questions)"  # among those


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(forwarded=[])
    parser.add_argument(
        "--configfile",
        "--configfiles",
        nargs="+",
        action="append",
        default=[],
        metavar="FILE",
        help="a study; keys left out keep the full study's values",
    )
    parser.add_argument(
        "--config",
        "-C",
        nargs="+",
        action="extend",
        default=[],
        metavar="KEY=VALUE",
        help="settings that override the file's",
    )
    parser.add_argument(
        "--profile", action="append", default=[], help="a Snakemake profile, such as profiles/slurm"
    )


def main(args: argparse.Namespace) -> int:
    """Read the study with our own loader, and hand Snakemake the resolved settings.

    Snakemake's loader crashes on UTF-16 and on dotted keys, and takes a target that follows
    `--configfile` for another file. Jobs on a cluster also read the resolved copy, so editing the
    study while they wait changes nothing.
    """
    after_files = [word for group in args.configfile for word in group[1:]]
    files = [*(group[0] for group in args.configfile), *filter(_names_a_study, after_files)]
    targets = [word for word in after_files if not _names_a_study(word)]
    targets += [word for word in args.config if "=" not in word]

    _find_a_cache()
    # An option with exactly one value comes last, so that it ends the lists before it.
    ours = [*_profiles(args.profile), "--snakefile", str(project_root() / "Snakefile")]
    try:
        parser, options = parse_args([*ours, *targets, *args.forwarded])
    except (CliException, WorkflowError) as error:
        raise InputError(str(error)) from None

    # The study and settings that Snakemake has found are those of a profile.
    own = read_overrides([word for word in args.config if "=" in word])
    overrides = merged(nested(read_overrides(options.config or [])), nested(own))
    rules = {word for word in options.targets if re.fullmatch(_RULES_OF_A_STUDY, word)}
    others = {*options.targets} - rules
    if _only_redraws(others):
        overrides = {"data": str(published_folder())} | overrides
    request = read_request(
        [_shipped_unless_here(str(file)) for file in [*files, *options.configfile]], overrides
    )
    # Snakemake takes no rule with a wildcard as a target, but it builds as far as one.
    if rules:
        whole = "extended" if any(re.fullmatch(_EXTENDED_RULES, each) for each in rules) else "all"
        options.until = {*options.until, *rules, *others}
        options.targets = {whole, *others}
    options.directory = options.directory and user_path(options.directory)
    options.report = options.report and user_path(options.report)
    folder = Path("results", request.name)
    finished = Path(options.directory or "", folder, "manifest.json").exists()
    if options.report and not (finished or options.report_after_run):
        raise InputError(f"--report needs a finished study; build {folder} first, without --report")

    if request.data:
        options.configfile, options.config = [], [f"data={request.data.absolute()}"]
    else:
        text = request.study.model_dump_json(indent=2)
        resolved = (SCRATCH / f"{fingerprint(text)}.json").resolve()
        write_text(resolved, text)
        options.configfile, options.config = [resolved], []
    return 0 if args_to_api(options, parser) else 1


def _only_redraws(targets: Collection[str]) -> bool:
    """Whether the targets ask for nothing but what is made from a finished study's data."""
    asked = {*targets} - {"publish"}
    return bool(asked) and all(
        each == "redraw" or Path(each).is_relative_to(f"results/{REDRAWN}") for each in asked
    )


def _profiles(given: list[str]) -> list[str]:
    """The options that put our profile first, so that a user's profile overrides it.

    Left to itself, Snakemake would put it last, and would take any folder named `default` for it.
    """
    theirs = given or [os.environ.get("SNAKEMAKE_PROFILE") or "none"]
    profiles = [str(project_root() / "profiles/default")]
    profiles += [_shipped_unless_here(each) for each in theirs if each != "none"]
    return ["--workflow-profile", "none", *(f"--profile={each}" for each in profiles)]


def _find_a_cache() -> None:
    """Snakemake and matplotlib need a cache. If the home folder refuses one, it goes here."""
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        cache.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache).close()
    except (OSError, RuntimeError):
        here = str(Path(".snakemake", "cache").resolve())
        os.environ.update(XDG_CACHE_HOME=here, MPLCONFIGDIR=here)


def _names_a_study(word: str) -> bool:
    return Path(word).suffix.lower() in (".yaml", ".yml") or (
        word.endswith(".json") and Path(word).name != "manifest.json"
    )


def _shipped_unless_here(path: str) -> str:
    """Let `config/quick.yaml` and `profiles/slurm` mean the shipped ones in any folder."""
    shipped = project_root() / path
    is_shipped = Path(path).parts[:1] in (("config",), ("profiles",)) and shipped.exists()
    return str(shipped) if is_shipped and not Path(path).exists() else str(user_path(path))
