"""Rewrite the parts of the manual that are printed from the plan, the code and the results.

Run `./run python tools/write_docs.py`. A test fails while a page is out of date.
"""

import textwrap
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

from fraglab import plan
from fraglab.experiments.registry import TABLES
from fraglab.report.citation import read_citation
from fraglab.report.credits import LICENCE, credits_table
from fraglab.report.findings import findings, main_figure
from fraglab.report.markdown import table, with_block
from fraglab.results.columns import Column
from fraglab.settings import Study
from fraglab.settings.reference import Setting, describe
from fraglab.study.results import Results
from fraglab.support.paths import project_root, published_folder

_FEWEST_TO_LINK = 6  # Fewer repeated columns are quicker to read again than to look up.


def current_pages() -> dict[Path, str]:
    """Each page as it should read now."""
    blocks = {
        "results.md": {"verdicts": _verdicts(), "bibtex": _bibtex(), "credits": _credits()},
        "columns.md": {"columns": _columns()},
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
    path, block = project_root() / "README.md", findings_block(Results(published_folder()))
    pages[path] = with_block(path.read_text("utf-8"), "findings", block, path)
    return pages


def findings_block(published: Results) -> str:
    """The README's findings, and their figure."""
    bullets = _bullets([f"**{each.lead}** {each.text}" for each in findings(published, published)])
    figure = main_figure(published.settings)
    return f"{bullets}\n\n![{figure.title}](results/published/figures/{figure.files[0]})"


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
    yield f"```bibtex\n{read_citation().bibtex()}\n```"


def _credits() -> Iterator[str]:
    yield _wrapped(LICENCE)
    yield credits_table()


def _columns() -> Iterator[str]:
    """Each table's columns. Where it mostly repeats one earlier table, it links to that one."""
    explained: dict[str, list[Column]] = {}
    for name, entry in TABLES.items():
        yield f"## {name}"
        yield _wrapped(entry.description)
        overlaps = {
            earlier: [column for column in entry.columns if column in columns]
            for earlier, columns in explained.items()
        }
        earlier, shared = max(overlaps.items(), key=lambda pair: len(pair[1]), default=("", []))
        if len(shared) < max(_FEWEST_TO_LINK, len(entry.columns) / 2):
            shared = []
        explained[name] = [column for column in entry.columns if column not in shared]
        if rows := [(f"`{each.name}`", each.unit, each.description) for each in explained[name]]:
            yield table(["Column", "Unit", "Meaning"], rows)
        if shared:
            names = ", ".join(f"`{column.name}`" for column in shared)
            yield _wrapped(f"These columns are as in [{earlier}](#{earlier}): {names}.")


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
    design, yardsticks = plan.section("design"), plan.section("yardsticks")
    yield _wrapped(design["status"])
    yield "## Readings"
    yield "A reading settles a point on which a paper is silent or contradicts itself."
    yield from map(_reading, plan.section("readings"))
    yield "### Where the papers disagree with themselves"
    yield _entries(plan.section("inconsistencies"), "paper point handling")
    yield "### Where the defaults differ from the papers' text"
    yield _entries(plan.section("differences"), "paper section says here reason")
    yield "## Runs"
    yield _entries(design["runs"], "experiment conditions runs budget")
    yield "## Definitions"
    yield from (_wrapped(f"**{each['term']}.** {each['text']}") for each in design["definitions"])
    yield "## Claims"
    yield from _claims()
    yield "### Beside the claims"
    yield _bullets(design["analyses"])
    yield "### How often the intervals cover"
    yield from _coverage()
    yield "## Yardsticks"
    yield _wrapped(yardsticks["purpose"])
    yield _entries(yardsticks["tasks"], "task score floor script")
    yield "## Skill curves"
    yield from map(_wrapped, design["skill_curves"].values())
    yield "## Worlds"
    yield from _worlds()
    yield "## Details and deviations"
    yield _entries(plan.section("deviations"), "point change reason")
    yield "## History"
    for each in plan.section("history"):
        heading = f"**Plan {each['plan']}, {each['date']}, for version {each['version']}.**"
        yield _wrapped(f"{heading} What was known: {each['known']}")
        yield _bullets(each["changes"])


def _bullets(texts: list[str]) -> str:
    return "\n".join(_wrapped(f"- {text}").replace("\n", "\n  ") for text in texts)


def _reading(reading: dict[str, str]) -> str:
    parts = [f"**{reading['id']}. {reading['point']}.** {reading['reading']}"]
    forms = {"why": "*Why:* {}", "fitted": "***Fitted:*** {}", "also_tried": "*Also tried:* {}."}
    parts += [form.format(reading[key]) for key, form in forms.items() if key in reading]
    return _wrapped(" ".join(parts))


def _claims() -> Iterator[str]:
    claims = plan.claims().values()
    yield _wrapped(
        "Claims E, P, S and H rest on the experiments of van Hoorn et al., and D on those of "
        "Glavin and Madden. [Reading the results](results.md#verdicts) lists the verdicts."
    )
    yield table(
        ["Id", "Claim", "In the paper", "Measure", "Holds if"],
        (
            (
                claim.id,
                claim.statement + " (per map)" * claim.per_map,
                f"{claim.section}: {claim.published}" if claim.source == "paper" else "no: ours",
                claim.measure,
                _rule(claim),
            )
            for claim in claims
        ),
    )
    yield "### What a single run must show"
    yield table(["Id", "Rule"], ((each.id, each.single_run) for each in claims if each.single_run))


def _rule(claim: plan.Claim) -> str:
    if claim.threshold is None:
        return "not judged"
    word = f" (our number for “{claim.paper_word}”)" if claim.paper_word else ""
    needs = f", and {claim.needs} holds" if claim.needs else ""
    return f"{claim.side} {claim.threshold}{word}{needs}"


def _coverage() -> Iterator[str]:
    rows = plan.coverage()
    yield _wrapped(
        f"For each judged claim, {rows[0]['studies']} studies were drawn from the published runs, "
        "so a coverage of 90% has a standard error of "
        f"{100 * (0.9 * 0.1 / rows[0]['studies']) ** 0.5:.1f} points. A study whose interval is "
        "undefined counts as a miss. The table has the five lowest figures at each size, and every "
        "other under 90%. `src/fraglab/plan/coverage.csv` has them all, and "
        "`./run python tools/record_coverage.py results/published` measures them again."
    )
    lowest = [
        (words, row["id"], row["runs"], f"{row['coverage']:.1%}", f"{row['undefined']:.1%}")
        for size, words in (("main", "the main study"), ("world", "a world"))
        for place, row in enumerate(each for each in rows if each["size"] == size)
        if place < 5 or row["coverage"] < 0.9
    ]
    yield table(["Size of", "Claim", "Runs a condition", "Coverage", "Undefined"], lowest)


def _worlds() -> Iterator[str]:
    worlds = plan.section("worlds")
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


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8")
