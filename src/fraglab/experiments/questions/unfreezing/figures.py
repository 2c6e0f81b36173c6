"""Hypervolume before and after further evolution."""

from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import PLAIN, split, strips
from fraglab.plotting import style
from fraglab.plotting.marks import LABELS
from fraglab.stats.pareto import hypervolumes
from fraglab.study.results import Results


def unfreezing(results: Results) -> Figure:
    by_arm = split(hypervolumes(results.table("question_fronts")), "controller", "hypervolume")
    arms = {"Before": "hierarchical", "Frozen": "frozen", "Unfrozen": "unfrozen"}
    figure, (ax,) = style.canvas(height=2.0, width=3.6)
    strips(
        ax, {PLAIN: {label: by_arm[name] for label, name in arms.items()}}, LABELS["hypervolume"]
    )
    return figure
