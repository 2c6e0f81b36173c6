"""The scores under each way of switching."""

from matplotlib.figure import Figure

from fraglab.experiments.questions.panels import PLAIN, split, strips
from fraglab.experiments.questions.switching.claims import switching_points
from fraglab.plotting import style
from fraglab.plotting.marks import LABELS
from fraglab.stats.evidence import Evidence
from fraglab.study.results import Results


def switching(results: Results) -> Figure:
    tables = {name: results.table(name) for name in ("question_retests", "deathmatch_fronts")}
    points = switching_points(Evidence(tables))
    scores = {f"test_{name}": LABELS[name] for name in ("damage", "survival", "exploration")}
    figure, axes = style.canvas(1, 4, height=2.0)
    for ax, (score, label) in zip(
        axes, ({"hypervolume": LABELS["hypervolume"]} | scores).items(), strict=True
    ):
        strips(ax, {PLAIN: split(points, "case", score)}, "", slanted=True)
        ax.set_title(label, size=7)
    return figure
