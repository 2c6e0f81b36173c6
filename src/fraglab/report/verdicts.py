"""The verdicts in brief, at the end of a build."""

import pandas as pd

from fraglab.plotting.numbers import with_interval
from fraglab.stats.verdicts import JUDGED, MINIMUM_RUNS, Verdict


def terminal_summary(claims: pd.DataFrame) -> str:
    """A line for each claim that was run."""
    ran = claims[claims["verdict"] != Verdict.NOT_RUN]
    rows = [(row["id"], row["verdict"], _estimate(row), _rule(row)) for _, row in ran.iterrows()]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([*map(str.ljust, row, widths), statement])
        for row, statement in zip(rows, ran["statement"], strict=True)
    ]
    if not claims["verdict"].isin(JUDGED).any() and (ran["runs"] < MINIMUM_RUNS).any():
        lines.append(f"This is a smoke test: a verdict needs {MINIMUM_RUNS} runs a condition.")
    # Not every terminal can show Greek, and a finished build must not end in an encoding error.
    plain = {"γ": "gamma", "λ": "lambda", "\N{MINUS SIGN}": "-"}
    return "\n".join(lines).translate(str.maketrans(plain))


def _estimate(row: pd.Series) -> str:
    return with_interval(*row[["estimate", "ci_low", "ci_high", "threshold"]])


def _rule(row: pd.Series) -> str:
    return "" if pd.isna(row["threshold"]) else f"{row['side']} {row['threshold']:g}"
