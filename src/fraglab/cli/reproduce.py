"""Run the workflow, into results/NAME/ under the present folder.

  fraglab reproduce                                  the whole study
  fraglab reproduce --configfile config/quick.yaml   every rule on small budgets
  fraglab reproduce --configfile mine.yaml sarsa     one experiment of your study
  fraglab reproduce --config name=long sarsa.deaths=2000

Targets: exploration, path_following, shooting, deathmatch, sarsa, extended, redraw, publish.
Every other argument goes to Snakemake: try --dry-run, --cores N or --report FILE.html.
"""

import argparse
import os
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fraglab.settings import load_study
from fraglab.support.errors import InputError
from fraglab.support.files import fingerprint, write_text
from fraglab.support.paths import project_root
from fraglab.yaml_input.document import parse_document

NO_SHORTCUT = (
    "{option} would pass old results off as those of the present settings. Leave it out: "
    "a build simulates only what has changed"
)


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

    Snakemake's loader crashes on UTF-16, accepts repeated keys and takes a target that follows
    `--configfile` for another file. Jobs on a cluster also read the resolved copy, so editing the
    study while they wait changes nothing.
    """
    files = [group[0] for group in args.configfile]
    after_files = [word for group in args.configfile for word in group[1:]]
    path = one_study([*files, *(word for word in after_files if _names_a_study(word))])
    targets = after_files + [word for word in args.config if "=" not in word]
    study = load_study(path and _shipped_unless_here(path), read_overrides(args.config))

    _check_options(args.forwarded, Path("results", study.name))

    text = study.model_dump_json(indent=2)
    resolved = Path(".snakemake", "fraglab", f"{fingerprint(text)}.json").resolve()
    write_text(resolved, text)

    options = ["--configfile", str(resolved)]
    # Ours goes first, so that a user's profile overrides it. Left to itself, Snakemake would put it
    # last, and would take any folder named `default` for it.
    options += ["--workflow-profile", "none", "--profile", str(project_root() / "profiles/default")]
    for profile in args.profile or filter(None, [os.environ.get("SNAKEMAKE_PROFILE")]):
        options += ["--profile", _shipped_unless_here(profile)]
    # An option with exactly one value comes last, so that it ends the lists before it.
    options += ["--snakefile", str(project_root() / "Snakefile")]
    return _snakemake([*options, *targets, *args.forwarded])


def _check_options(words: Sequence[str], folder: Path) -> None:
    options = {word.partition("=")[0] for word in words}
    if refused := options & {"--touch", "-t", "--no-hooks"}:
        raise InputError(NO_SHORTCUT.format(option=min(refused)))
    if "--report" in options and not (folder / "manifest.json").exists():
        raise InputError(f"--report needs a finished study; build {folder} first, without --report")


def _snakemake(arguments: list[str]) -> int:
    # These take a second to import, which a refused study should not wait for.
    from snakemake.cli import main as snakemake

    from fraglab.pipeline import snakemake_patches

    snakemake_patches.keep_one_timer()
    snakemake_patches.start_jobs_quietly()
    snakemake_patches.give_up_forgotten_jobs()
    snakemake_patches.say_why_a_group_failed()
    _find_a_cache()
    try:
        snakemake(arguments)
    except SystemExit as stop:
        return int(stop.code or 0)
    return 0


def _find_a_cache() -> None:
    """Snakemake and matplotlib need a cache. If the home folder refuses one, it goes here."""
    try:
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        cache.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=cache).close()
    except (OSError, RuntimeError):
        here = str(Path(".snakemake", "cache").resolve())
        os.environ.update(XDG_CACHE_HOME=here, MPLCONFIGDIR=here)


def one_study(files: Sequence[str | Path]) -> str | None:
    if len(files) > 1:
        raise InputError(
            f"--configfile takes one study, not {' and '.join(map(str, files))}; "
            "merge them, or override single settings with --config"
        )
    return str(files[0]) if files else None


def read_overrides(words: Sequence[str]) -> dict[str, Any]:
    """Read each `KEY=VALUE`. Scalars stay text, as in a file, until their setting reads them."""
    overrides: dict[str, Any] = {}
    for key, _, value in (word.partition("=") for word in words if "=" in word):
        if key in overrides:
            raise InputError(f"--config: `{key}` is given twice; keep one")
        nested = value.lstrip().startswith(("{", "["))
        overrides |= parse_document("--config", f"{key}: {value}").data if nested else {key: value}
    return overrides


def _names_a_study(word: str) -> bool:
    return Path(word).suffix.lower() in (".yaml", ".yml") or (
        word.endswith(".json") and Path(word).name != "manifest.json"
    )


def _shipped_unless_here(path: str) -> str:
    """Let `config/quick.yaml` and `profiles/slurm` mean the shipped ones in any folder."""
    shipped = project_root() / path
    is_shipped = Path(path).parts[:1] in (("config",), ("profiles",)) and shipped.exists()
    return str(shipped) if is_shipped and not Path(path).exists() else path
