"""Rewrite the parts of the manual that are printed from the plan, the settings and the columns.

Run `./run python tools/write_docs.py`. A test fails while a page is out of date.
"""

import re
import textwrap
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

import yaml

from fraglab import __version__, plan
from fraglab.experiments.extended import prose
from fraglab.report.markdown import table, with_block
from fraglab.settings import Study
from fraglab.settings.reference import Setting, describe
from fraglab.study.registry import TABLES
from fraglab.support.paths import project_root


def current_pages() -> dict[Path, str]:
    """Each page as it should read now."""
    blocks = {
        "results.md": {"verdicts": _verdicts(), "bibtex": _bibtex(), "columns": _columns()},
        "study-plan.md": {"plan": _plan()},
        "simulator.md": {"differences": _differences()},
        "settings.md": {"settings": _settings()},
        "extended.md": {"questions": _questions()},
    }
    pages = {}
    for name, parts in blocks.items():
        path = project_root() / "docs" / name
        pages[path] = path.read_text(encoding="utf-8")
        for marker, paragraphs in parts.items():
            pages[path] = with_block(pages[path], marker, "\n\n".join(paragraphs), path)
    return pages


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 100, break_on_hyphens=False)


def _entries(entries: list[dict[str, str]], keys: str) -> str:
    rows = [[entry.get(key, "") for key in keys.split()] for entry in entries]
    return table([key.capitalize() for key in keys.split()], rows)


def _verdicts() -> Iterator[str]:
    yield table(["Verdict", "Given when"], plan.section("design")["verdicts"].items())


def _differences() -> Iterator[str]:
    yield table(["Topic", "In the simulator"], [each.values() for each in plan.simplifications()])


def _bibtex() -> Iterator[str]:
    references = (project_root() / "paper" / "references.bib").read_text(encoding="utf-8")
    papers = re.findall(r"(?ms)^@\w+\{(?:vanhoorn2009|glavin2012),.*?^\}", references)
    citation = yaml.safe_load((project_root() / "CITATION.cff").read_text(encoding="utf-8"))
    own = f"""@misc{{fraglab,
  author = {{{{The fraglab authors}}}},
  title  = {{fraglab: an independent replication of two papers on learning bots for first-person shooters}},
  year   = {{{citation["date-released"].year}}},
  note   = {{Software and supplement, version {__version__}}},
}}"""  # noqa: E501
    # Plain BibTeX cannot take the two letters that the supplement's typesetter can.
    entries = "\n\n".join([own, *papers]).replace("λ", r"$\lambda$").replace("ü", r"{\"u}")
    yield f"```bibtex\n{entries}\n```"


def _columns() -> Iterator[str]:
    for name, entry in TABLES.items():
        yield f"### {name}"
        yield _wrapped(entry.description)
        rows = [(f"`{column.name}`", column.unit, column.description) for column in entry.columns]
        yield table(["Column", "Unit", "Meaning"], rows)


def _settings() -> Iterator[str]:
    study = Study()
    sections: dict[str, list[Setting]] = {}
    for setting in describe(study):
        sections.setdefault(setting.key.rpartition(".")[0], []).append(setting)
    for section, settings in sections.items():
        yield f"### `{section}`" if section else "### Top level"
        yield str((attrgetter(section)(study) if section else study).__doc__)
        rows = [
            (
                f"`{each.key.rpartition('.')[2]}`",
                f"`{each.value}`",
                each.unit,
                each.limits,
                ", ".join(filter(None, [each.origin, each.reading])),
                each.description,
            )
            for each in settings
        ]
        yield table(["Key", "Default", "Unit", "Range", "Origin", "Meaning"], rows)


def _plan() -> Iterator[str]:
    design = plan.section("design")
    yield _wrapped(design["status"])
    yield _wrapped(plan.section("amendment")["status"])
    yield "## Readings"
    yield "The last column is a [variation](extended.md#variations) that can be run instead."
    yield _entries(plan.section("readings"), "id point reading variation")
    yield "## Runs"
    yield _entries(design["runs"], "experiment conditions runs budget")
    yield "## Definitions"
    yield from (_wrapped(f"**{each['term']}.** {each['text']}") for each in design["definitions"])
    yield "## Claims"
    yield _wrapped(
        "Claims E, P, S and H are from van Hoorn et al., and D from Glavin and Madden. "
        "[Reading the results](results.md#verdicts) lists the verdicts that a claim can get."
    )
    yield table(
        ["Id", "Claim", "In the paper", "Measure", "Holds if"],
        (
            (
                claim.id,
                claim.statement + " (per map)" * claim.per_map,
                claim.published,
                claim.measure,
                "not judged" if claim.threshold is None else f"{claim.side} {claim.threshold}",
            )
            for claim in plan.claims().values()
            if claim.planned
        ),
    )
    yield from _second_plan()
    yield "## Where the papers disagree with themselves"
    yield _entries(plan.section("inconsistencies"), "paper point handling")
    yield "## Deviations"
    yield _entries(plan.section("deviations"), "point change reason")


def _second_plan() -> Iterator[str]:
    amendment, worlds = plan.section("amendment"), plan.section("worlds")
    yield "## What the second plan changes"
    yield "Each changed reading is a setting, and its earlier value stays available."
    changed = [reading for reading in plan.section("readings") if "before" in reading]
    yield _entries(changed, "id point before why")
    yield _wrapped(amendment["calibration"])
    yield from (
        _wrapped(f"**{each['term']}.** {each['text']}") for each in amendment["definitions"]
    )
    yield "### Added analyses"
    yield _entries(amendment["added_claims"], "id why measure holds")
    yield "\n".join(_wrapped(f"- {text}") for text in amendment["added_analyses"])
    yield "### What a single run must show"
    yield "A pair is run i of one condition with run i of the other."
    yield _entries(amendment["single_runs"], "id unit shows")
    yield "### Worlds"
    yield _wrapped(worlds["purpose"])
    for paper in ("glavin", "van_hoorn"):
        yield _wrapped(worlds[paper]["method"])
        readings = worlds[paper]["readings"]
        rows = [
            (
                f"`{each['name']}`",
                each["point"] + " (learners only)" * each.get("learners_only", False),
                "; ".join(each["values"]),
            )
            for each in readings
        ]
        yield table(["Name", "Reading", "Values"], rows)
        if stages := worlds[paper].get("stages"):
            yield "\n".join(_wrapped(f"{n}. {text}") for n, text in enumerate(stages, start=1))
        if matrix := worlds[paper].get("matrix"):
            yield "In the matrix, 0 is a reading's first value and 1 its second."
            header = ["World", *(each["name"] for each in readings)]
            yield table(header, ([name, *row] for name, row in matrix.items()))
    yield _wrapped(worlds["reported"])


def _questions() -> Iterator[str]:
    planned = plan.section("questions")
    yield _wrapped(planned["rule"])
    for each in planned["questions"]:
        yield f"### {each['title']} (`{each['name']}`)"
        yield _wrapped(each["question"])
        parts = ("design", "estimate", "test", "budget")
        yield "\n".join(_wrapped(f"- **{part.capitalize()}.** {each[part]}") for part in parts)
    yield "### The contrasts of `answers.csv`"
    contrasts = prose.contrasts().items()
    rows = [(f"`{name}`", words["label"], words["unit"]) for name, words in contrasts]
    yield table(["Contrast", "Estimate", "Unit"], rows)


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8")
