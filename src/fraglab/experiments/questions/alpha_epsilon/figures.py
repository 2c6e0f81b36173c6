"""The two grids on one scale."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.questions.alpha_epsilon.claims import cell_scores
from fraglab.experiments.questions.panels import heat
from fraglab.plotting import marks, style
from fraglab.stats.evidence import Evidence
from fraglab.study.results import Results


def alpha_epsilon(results: Results) -> Figure:
    tables = {name: results.table(name) for name in ("question_rates", "sarsa_games")}
    both = [scores.mean().unstack() for scores in cell_scores(Evidence(tables))]
    means = np.concatenate([grid.to_numpy().ravel() for grid in both])
    margin = 0.25 * np.ptp(means) + 1
    figure, axes = style.canvas(1, 2, height=1.7, width=5)
    for ax, grid, (rows, columns) in zip(axes, both, (("α", "ε"), ("γ", "λ")), strict=True):
        heat(ax, pd.DataFrame(grid), "z.0f", means.min() - margin, means.max() + margin)
        ax.set(ylabel=rows, xlabel=columns)
    marks.letter(axes, "Held fixed in the paper", "Varied in the paper")
    return figure
