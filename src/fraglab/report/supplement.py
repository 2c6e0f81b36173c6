"""Typeset a study's article and its appendix from its tables and figures."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import pandas as pd

from fraglab import plan
from fraglab.experiments.sarsa import published
from fraglab.maps.titles import map_title
from fraglab.report import worlds
from fraglab.report.catalogue import exhibits
from fraglab.report.standing import changed_settings
from fraglab.report.typeset import compile_pdf, records
from fraglab.results.tables import load_table
from fraglab.settings import load_settings
from fraglab.settings.loading import map_references
from fraglab.settings.reference import describe, spelt
from fraglab.stats.verdicts import MINIMUM_RUNS
from fraglab.study import registry
from fraglab.study.results import Results
from fraglab.support.paths import project_root, published_folder

PLAN = ("design", "amendment", "readings", "inconsistencies", "deviations")


def write_supplement(folder: Path, scope: str = "main") -> None:
    """Write `supplement.pdf`. Unless `scope` is `extended`, it quotes the published worlds."""
    own = scope == "extended" and worlds.has_played_worlds(folder)
    source, data, figures = folder if own else published_folder(), contents(folder), []
    if worlds.has_played_worlds(source):
        data["worlds"] = worlds.contents(Results(source)) | {"own": own}
        figures = worlds.figure_files(source)
    compile_pdf("supplement.typ", data, folder, folder / "supplement.pdf", figures)


def contents(folder: Path) -> dict[str, Any]:
    """Everything that the supplement's text reads."""
    study = load_settings(folder)
    tables = {name: load_table(name, folder) for name in registry.table_names(None)}
    maps = {name: name for each in ("claims", "controls") for name in tables[each]["map"].dropna()}
    maps |= {reference: study.map(reference).name for _, reference in map_references(study)}
    written = {path.stem for path in (project_root() / "paper" / "results").glob("*.typ")}
    return {
        **{name: records(table) for name, table in tables.items()},
        "plan": {name: plan.section(name) for name in PLAN},
        "measures": [claim._asdict() for claim in registry.claims().values()],
        "experiments": [
            {
                "name": each.name,
                "title": each.title,
                "ran": each.is_in(study),
                "has_text": each.name in written,
            }
            for each in registry.EXPERIMENTS
        ],
        "sweep": _sweep(folder, list(study.sweep)) if study.sweep else None,
        "first_verdicts": records(pd.read_csv(plan.first_verdicts())),
        "published_statistics": records(_published_side(tables["validation"])),
        "published_games_above_ours": _above_ours(folder) if len(tables["validation"]) else 0,
        "worlds": None,
        "minimum_runs": MINIMUM_RUNS,
        "simplifications": plan.simplifications(),
        "settings": [asdict(setting) for setting in describe(study)],
        "changed": changed_settings(study),
        "map_titles": {reference: map_title(name) for reference, name in maps.items()},
        "exhibits": [
            {
                field: getattr(exhibit, field)
                for field in ("name", "kind", "title", "caption", "label", "files", "group")
            }
            for exhibit in exhibits(study)
        ],
    }


def _above_ours(folder: Path) -> int:
    """How many of the paper's games have a higher score than the best of ours."""
    best = load_table("sarsa_games", folder)["kill_death_difference"].max()
    return int((published.games()["kill_death_difference"] > best).sum())


def _published_side(validation: pd.DataFrame) -> pd.DataFrame:
    """The paper's statistics under the names of an estimate, so that they are rounded as one."""
    columns = ["published", "published_ci_low", "published_ci_high"]
    return validation[columns].set_axis(["estimate", "ci_low", "ci_high"], axis=1)


def _sweep(folder: Path, axes: list[str]) -> dict[str, Any]:
    summary = load_table("sweep_summary", folder)
    return {
        "axes": axes,
        "cells": len(summary[axes].drop_duplicates()),
        "summary": records(summary.assign(**{axis: summary[axis].map(spelt) for axis in axes})),
        "variance": records(load_table("sweep_variance", folder)),
    }
