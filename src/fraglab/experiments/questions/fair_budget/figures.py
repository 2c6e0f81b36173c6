"""Hypervolume against the decisions that it took."""

from matplotlib.figure import Figure

from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, LABELS, Look
from fraglab.stats.pareto import hypervolumes
from fraglab.study.results import Results


def fair_budget(results: Results) -> Figure:
    fronts = results.table("question_fronts")
    runs = hypervolumes(fronts).merge(fronts[fronts["member"] == 0])
    figure, (ax,) = style.canvas(height=2.0, width=5.6)
    for name, look in {
        "hierarchical": CONTROLLERS["hierarchical"],
        "monolithic": CONTROLLERS["monolithic"],
        "fair_monolithic": Look("Single network, fair budget", style.VERMILION),
    }.items():
        own = runs[runs["controller"] == name]
        marks.cloud(ax, own["decisions"] / 1e6, own["hypervolume"], look, size=5)
    ax.set(xlabel="Decisions simulated (millions)", ylabel=LABELS["hypervolume"], xlim=(0, None))
    marks.legend(figure, ax, columns=1, loc="outside right center")
    return figure
