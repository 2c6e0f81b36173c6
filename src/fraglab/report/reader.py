"""A study's results inside a notebook: its figures, and its verdicts in words.

Whatever a notebook says about an outcome is written here from the tables, so it holds for any
study.
"""

import math
from io import BytesIO
from pathlib import Path
from typing import Any, Self

import pandas as pd
import PIL.Image
from IPython.display import Image, Markdown, display

from fraglab.maps.titles import map_title
from fraglab.plotting.numbers import with_interval
from fraglab.plotting.style import use_style
from fraglab.report.catalogue import Exhibit, exhibits
from fraglab.report.markdown import escape, table
from fraglab.report.standing import SMOKE_NOTICE, standing
from fraglab.results.tables import study_folder
from fraglab.settings import Study
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict
from fraglab.study import registry
from fraglab.study.results import Results
from fraglab.support.errors import InputError

_PIXELS_WIDE = 1000

_STANDINGS = {
    "full": " Its settings are those of the study plan.",
    "custom": " Its settings, in `settings.json`, differ from those of the study plan.",
    "smoke": f" **{SMOKE_NOTICE}.**",
}
_CONCLUSIONS = {
    Verdict.REPLICATED: "**Replicated.** The whole interval is on the paper's side:",
    Verdict.NOT_REPLICATED: "**Not replicated.** The whole interval is on the other side:",
    Verdict.INCONCLUSIVE: "**Inconclusive.** The runs do not settle it either way:",
    Verdict.TOO_FEW_RUNS: f"**Too few runs.** A verdict needs {MINIMUM_RUNS} runs a condition:",
    Verdict.DESCRIBED: "**Described.** These are measured, but no rule judges them:",
    Verdict.CALIBRATED: "**Calibrated.** A setting was chosen by it, so this is no evidence:",
    Verdict.CALIBRATION_FAILED: "**Calibration failed.** No skill of opponent comes near it:",
    Verdict.NOT_RUN: "**Not run.** This study cannot judge:",
}


class Reader(Results):
    """`Results` that can show themselves."""

    _group: str | None = None  # whose figures `show` knows; by default, the main study's

    @classmethod
    def here(cls) -> Self:
        """Set the style, and open the study around this notebook, or else the published one."""
        use_style()
        pd.set_option("display.html.use_mathjax", False)  # a $ in a user's name is only text
        own = Path.cwd().parent
        return cls(own if (own / "tables").is_dir() else study_folder())

    def say(self, markdown: str) -> None:
        display(Markdown(markdown))

    def image(self, png: Path) -> None:
        """Show a figure at screen size in 256 colours, which keeps a notebook light to browse."""
        with PIL.Image.open(png) as image:
            small = image.convert("RGB")
        small.thumbnail((_PIXELS_WIDE, small.height), PIL.Image.Resampling.LANCZOS)
        buffer = BytesIO()
        small.quantize(method=PIL.Image.Quantize.MAXCOVERAGE).save(buffer, "png")
        display(Image(buffer.getvalue()))

    def introduce(self, experiment: str) -> None:
        """Say which study this is, how many runs it has, and whether they are the plan's."""
        runs = getattr(self.settings, experiment).runs
        text = f"This is the study *{escape(self.settings.name)}*. Runs in each condition: {runs}."
        text += _STANDINGS[standing(self.settings)]
        self.say(text)

    def show(self, name: str) -> None:
        """Show a figure or table with its caption. `curves.EXPERIMENT` shows that of each map."""
        found, planned = (
            [each for each in exhibits(study, self._group) if name in _names(each)]
            for study in (self.settings, Study())
        )
        if not found and not planned:
            raise InputError(f"there is no figure or table `{name}`; figures/README.md lists them")
        if not found:
            self.say(f"This study does not have what `{name}` needs.")
        for exhibit in found:
            self._show(exhibit)

    def claims(self, experiment: str) -> None:
        """Tabulate an experiment's claims: what is measured, the result, and the verdict."""
        measures = {name: claim.measure for name, claim in registry.claims().items()}
        rows = [
            [
                escape(claim["id"]),
                escape(measures[claim["claim"]]),
                _estimate(claim),
                _rule(claim),
                _p_value(claim["p_holm"]),
                claim["verdict"],
            ]
            for claim in self._claims(experiment)
        ]
        header = ["Claim", "Measure", "Estimate [95% interval]", "Holds if", "p (Holm)", "Verdict"]
        self.say(table(header, rows))

    def conclude(self, experiment: str) -> None:
        """List what the paper claims of an experiment, under the verdict that each claim got."""
        claims, parts = self._claims(experiment), []
        for verdict, lead in _CONCLUSIONS.items():
            if items := [_finding(claim) for claim in claims if claim["verdict"] == verdict]:
                parts += [lead, "\n".join(items)]
        self.say("\n\n".join(parts))

    def estimates(self, name: str, *columns: str, **where: str) -> None:
        """Tabulate the estimates of one of the analysis's tables, for the rows that match."""
        rows = self.table(name)
        for column, value in where.items():
            rows = rows[rows[column] == value]
        if rows.empty:
            self.say("This study has no runs of that kind.")
            return
        cells = [
            [
                *(escape(row[column]) for column in columns),
                _estimate(row),
            ]
            for row in rows.to_dict("records")
        ]
        self.say(table([*map(str.capitalize, columns), "Estimate [95% interval]"], cells))

    def _claims(self, experiment: str) -> list[dict[Any, Any]]:
        claims = self.table("claims")
        return claims[claims["experiment"] == experiment].to_dict("records")

    def _show(self, exhibit: Exhibit) -> None:
        shown, typeset, _ = (self.folder / "figures" / name for name in exhibit.files)
        caption = f"**{escape(exhibit.heading)}.** {exhibit.caption}"
        if exhibit.kind == "table":
            cells = pd.read_csv(typeset, dtype=str, keep_default_na=False)
            self.say(f"{caption}\n\n{table(list(cells.columns), cells.to_numpy().tolist())}")
        else:
            self.image(shown)
            self.say(caption)


def _names(exhibit: Exhibit) -> tuple[str, str]:
    return exhibit.name, f"{exhibit.function.partition('.')[2]}.{exhibit.group}"


def _estimate(row: dict[Any, Any]) -> str:
    if pd.isna(row["estimate"]):
        return "–"
    threshold = row.get("threshold", math.nan)
    return with_interval(row["estimate"], row["ci_low"], row["ci_high"], threshold)


def _p_value(p: float) -> str:
    return "" if pd.isna(p) else "< 0.001" if p < 0.001 else f"{p:.3f}"


def _rule(claim: dict[str, Any]) -> str:
    return "" if pd.isna(claim["threshold"]) else f"{claim['side']} {claim['threshold']:g}"


def _finding(claim: dict[str, Any]) -> str:
    place = f", on {map_title(claim['map'])}" if pd.notna(claim["map"]) else ""
    text = f"- {claim['claim']}, “{claim['statement']}”{escape(place)}"
    if pd.notna(claim["estimate"]):
        text += ": " + _estimate(claim)
        measure = escape(registry.claims()[claim["claim"]].measure)
        text += f", where the claim needs {_rule(claim)}" if _rule(claim) else f" ({measure})"
    return text + (f" ({escape(claim['note'])})." if pd.notna(claim["note"]) else ".")
