"""Analysis of variance for a balanced grid, from sums of squares."""

from collections.abc import Sequence

import pandas as pd
import scipy


def p_values(rows: pd.DataFrame, factors: Sequence[str], score: str) -> list[float]:
    """The F-test of each of one or two factors, and then of their interaction if there are two.

    Memory grows with the rows alone, where a regression's would grow with rows times cells.
    """
    values = rows[score].astype(float)

    def explained(by: Sequence[str]) -> tuple[float, int]:
        groups = values.groupby([rows[name] for name in by])
        return ((groups.transform("mean") - values.mean()) ** 2).sum(), groups.ngroups - 1

    terms = [explained([factor]) for factor in factors]
    between, freedom = explained(factors)
    if len(factors) == 2:
        terms.append((between - terms[0][0] - terms[1][0], freedom - terms[0][1] - terms[1][1]))
    left = len(values) - 1 - freedom
    noise = (((values - values.mean()) ** 2).sum() - between) / left
    return [float(scipy.stats.f.sf(squares / free / noise, free, left)) for squares, free in terms]
