"""The verdicts in brief: at the end of a build, and in the README."""

import textwrap
from pathlib import Path

import pandas as pd

from fraglab.experiments.extended.robustness import OUTCOMES, outcome_counts
from fraglab.maps.titles import map_title
from fraglab.plotting.numbers import with_interval
from fraglab.report.markdown import table, with_block
from fraglab.results.tables import load_table
from fraglab.stats.verdicts import JUDGED, MINIMUM_RUNS, Verdict

# The README always spells out these, whatever their verdicts: the papers' main results.
HEADLINES = ("H1", "D1", "D3")


def tally(claims: pd.DataFrame) -> str:
    """As in "12 replicated, 3 not replicated, 2 described"."""
    counts = claims["verdict"].value_counts()
    return ", ".join(f"{counts[verdict]} {verdict}" for verdict in Verdict if verdict in counts)


def terminal_summary(claims: pd.DataFrame) -> str:
    """A line for each claim that was run, and the tally."""
    ran = claims[claims["verdict"] != Verdict.NOT_RUN]
    rows = [(row["id"], row["verdict"], _estimate(row), _rule(row)) for _, row in ran.iterrows()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([*map(str.ljust, row, widths), statement])
        for row, statement in zip(rows, ran["statement"], strict=True)
    ]
    lines.append(f"Verdicts: {tally(claims)}.")
    if not claims["verdict"].isin(JUDGED).any() and (ran["runs"] < MINIMUM_RUNS).any():
        lines.append(f"This is a smoke test: a verdict needs {MINIMUM_RUNS} runs a condition.")
    # Not every terminal can show Greek, and a finished build must not end in an encoding error.
    plain = {"γ": "gamma", "λ": "lambda", "\N{MINUS SIGN}": "-"}
    return "\n".join(lines).translate(str.maketrans(plain))


def write_readme(readme: Path, tables: Path) -> None:
    """Replace what stands between the README's two markers with the verdicts of these tables."""
    outcomes = None
    if (tables / "robustness.csv").exists():
        outcomes = outcome_counts(load_table("robustness", tables.parent))[list(OUTCOMES)]
    block = in_brief(load_table("claims", tables.parent), outcomes)
    page = with_block(readme.read_text(encoding="utf-8"), "verdicts", block, readme)
    readme.write_text(page, encoding="utf-8")


def in_brief(claims: pd.DataFrame, outcomes: pd.DataFrame | None = None) -> str:
    """Markdown: a row for each headline, then one for each verdict among the other claims."""
    judged = claims[claims["verdict"].isin(JUDGED)]
    headline = judged["claim"].isin(HEADLINES)
    groups = [
        (f"**{row['statement']}** ({row['id']}: {_estimate(row)}; holds if {_rule(row)})", rows)
        for _, rows in judged[headline].groupby("id", sort=False)
        for _, row in rows.iterrows()
    ]
    for verdict in JUDGED:
        rows = judged[~headline & (judged["verdict"] == verdict)]
        if not rows.empty:
            groups.append((_names(rows, claims, spelt_out=verdict == Verdict.NOT_REPLICATED), rows))

    header = ["Claims", "Verdict"]
    lines = [[claim, rows["verdict"].iloc[0]] for claim, rows in groups]
    if outcomes is not None:
        header.append(f"Under variations: {' / '.join(OUTCOMES)}")
        for line, (_, rows) in zip(lines, groups, strict=True):
            line.append(" / ".join(map(str, outcomes.reindex(rows["id"], fill_value=0).sum())))
    lead = f"Of {len(claims)} claims, some counted once for each map: {tally(claims)}."
    return f"{textwrap.fill(lead, 100)}\n\n{table(header, lines)}"


def _names(rows: pd.DataFrame, claims: pd.DataFrame, spelt_out: bool) -> str:
    """The claims of these rows. A map is named only where a claim's other rows are not meant."""
    names = []
    for claim, meant in rows.groupby("claim", sort=False):
        name = str(claim)
        if len(meant) < (claims["claim"] == claim).sum():
            name += f" on {' and '.join(map(map_title, meant['map']))}"
        names.append(f"{meant['statement'].iloc[0]} ({name})." if spelt_out else name)
    return (" " if spelt_out else ", ").join(names)


def _estimate(row: pd.Series) -> str:
    return with_interval(*row[["estimate", "ci_low", "ci_high", "threshold"]])


def _rule(row: pd.Series) -> str:
    return "" if pd.isna(row["threshold"]) else f"{row['side']} {row['threshold']:g}"
