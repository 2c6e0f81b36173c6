"""The README's findings, in plain sentences that follow the published tables."""

import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fraglab.experiments.worlds import prose
from fraglab.plotting.numbers import number
from fraglab.report import worlds
from fraglab.report.markdown import with_block
from fraglab.stats.verdicts import JUDGED
from fraglab.study.results import Results

# For each main claim: its heading under each verdict of `JUDGED`, its numbers, and their decimals.
_FINDINGS = {
    "H1": (
        "The hierarchy of networks beats a single network.",
        "The hierarchy of networks does not beat a single network.",
        "Whether the hierarchy of networks beats a single network stays open.",
        "The range of damage, survival and exploration that its bots cover (their hypervolume) is "
        "{first} against {second}.",
        1,
    ),
    "H1b": (
        "Its best bot is the better fighter.",
        "Its best bot is not the better fighter.",
        "Whether its best bot is the better fighter stays open.",
        "In a one-minute match against the game's weakest bot, its damage dealt minus damage "
        "taken comes to {first} lives, and the single network's to {second}.",
        2,
    ),
    "D1": (
        "The Sarsa(λ) bot beats random play.",
        "The Sarsa(λ) bot does not beat random play.",
        "Whether the Sarsa(λ) bot beats random play stays open.",
        "Over a game of 200 deaths its kills minus deaths are {first}, and random play's {second}.",
        0,
    ),
    "D3": (
        "Its two parameters γ and λ matter little.",
        "Its two parameters γ and λ do matter here, where the paper saw no pattern.",
        "Whether its two parameters γ and λ matter stays open.",
        "The best and the worst pair differ by {estimate} kills a game.",
        0,
    ),
}


def write_readme(readme: Path, folder: Path) -> None:
    """Replace what stands between the README's two markers with the findings of a study."""
    results = Results(folder)
    points = (
        textwrap.fill(f"- {each}", 100, subsequent_indent="  ") for each in _findings(results)
    )
    page = with_block(readme.read_text(encoding="utf-8"), "verdicts", "\n".join(points), readme)
    readme.write_text(page, encoding="utf-8")


def _findings(results: Results) -> Iterator[str]:
    claims, played = results.table("claims"), worlds.has_played_worlds(results.folder)
    across = {row["id"]: row for row in worlds.claims_across(results)} if played else {}
    for row in claims[claims["id"].isin(_FINDINGS) & claims["verdict"].isin(JUDGED)].to_dict(
        "records"
    ):
        *headings, sentence, places = _FINDINGS[row["id"]]
        values = {name: number(row[name], int(places)) for name in ("first", "second", "estimate")}
        text = f"**{headings[JUDGED.index(row['verdict'])]}** {sentence.format(**values)}"
        if row["id"] in across:
            # Only under the first verdict does the heading state the paper's claim.
            subject = "This" if row["verdict"] == JUDGED[0] else "The paper's claim"
            text += f" {subject} {_in_worlds(across[row['id']])}"
        yield text
    counts = claims["verdict"].value_counts()
    yes, no, open_ = (counts.get(verdict, 0) for verdict in JUDGED)
    yield (
        f"**Of all {yes + no + open_} claims that we judge,** {yes} are replicated, "
        f"{no} are not, and {open_} {'is' if open_ == 1 else 'are'} inconclusive. "
        + (prose.tally(results.table("claims_across_worlds")) if played else "")
    ).strip()


def _in_worlds(row: dict[str, Any]) -> str:
    count = round(row["share_on_side"] * row["worlds"])
    sentence = f"holds in {count} of {row['worlds']} worlds"
    if 0 < row["replicated"] < count:
        sentence += f", clearly so in {row['replicated']}"
    if row["conclusion"] == "depends on the reading" and row["reading"]:
        return f"{sentence}, and depends most on {row['reading_words']}."
    return f"{sentence}."
