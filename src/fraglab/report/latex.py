"""A formatted table as LaTeX."""

from collections.abc import Iterable

import pandas as pd

# pdfLaTeX knows these only in formulas.
_SYMBOLS = {"γ": r"$\gamma$", "λ": r"$\lambda$", "\N{MINUS SIGN}": "$-$", "×": r"$\times$"}
_SYMBOLS |= {"<": "$<$", ">": "$>$"}
_LONG = 45  # characters; a column with a longer cell wraps


def tabular(cells: pd.DataFrame, comments: Iterable[str]) -> str:
    """A `tabular` for the package booktabs, to be put into a table with `\\input`."""
    widths = cells.map(lambda cell: len(str(cell))).max()
    columns = "".join(r"p{0.55\linewidth}" if width > _LONG else "l" for width in widths)
    styled = cells.style.hide().format(escape="latex").format_index(escape="latex", axis="columns")
    source = styled.to_latex(hrules=True, column_format=columns).translate(str.maketrans(_SYMBOLS))
    return "".join(f"% {line}\n" for line in [*comments, r"Needs \usepackage{booktabs}"]) + source
