"""A figure with a line for each claim, which names the claim in words."""

from textwrap import fill
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from fraglab.maps.titles import map_title
from fraglab.plotting import style

ROW_TEXT: dict[str, Any] = {"size": 6.5, "va": "center", "linespacing": 0.95, "in_layout": False}


def statements(claims: pd.DataFrame) -> list[str]:
    """Each claim's statement, with its map if it is judged per map."""
    return [
        f"{text}, on {style.short(map_title(name))}" if name else text
        for text, name in zip(claims["statement"], claims["map"].fillna(""), strict=True)
    ]


def claim_rows(words: Axes, others: list[Axes], claims: pd.DataFrame) -> None:
    """Write the claims into `words`, and shade every second line there and in the `others`."""
    for row, (name, text) in enumerate(zip(claims["claim"], statements(claims), strict=True)):
        words.text(0, row, name, weight="bold", **ROW_TEXT)
        words.text(0.1, row, fill(text, 54), **ROW_TEXT)
    for ax in (words, *others):
        for row in range(0, len(claims), 2):
            ax.axhspan(row - 0.5, row + 0.5, color=style.PALE, lw=0, zorder=0)
    words.set(ylim=(max(len(claims), 1) - 0.5, -0.5), yticks=[])
    words.set_axis_off()
    layout: Any = words.figure.get_layout_engine()
    layout.set(w_pad=0, wspace=0, rect=(0.01, 0, 0.98, 1))
