"""Each arm's best net score against break-even, and the shooters' kills, by decision period."""

import pandas as pd
from matplotlib.figure import Figure

from fraglab.experiments.questions.decision_period.claims import net_scores, shooter_kills
from fraglab.experiments.questions.panels import PLAIN, strips
from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, Look
from fraglab.study.results import Results


def decision_period(results: Results) -> Figure:
    fights: dict[Look, dict[str, pd.Series]] = {}
    for period, fronts in results.table("period_deathmatch_fronts").groupby("decision_period"):
        for name, runs in net_scores(fronts).items():
            fights.setdefault(CONTROLLERS[name], {})[str(period)] = runs
    shooters = results.table("period_shooting_fronts").groupby("decision_period")
    kills = {str(period): shooter_kills(fronts) for period, fronts in shooters}
    figure, axes = style.canvas(1, 2, height=2.1, width_ratios=(2, 1))
    strips(axes[0], fights, "Net score (lives)")
    axes[0].axhline(0, color=style.GREY, lw=0.8, ls="--", zorder=1, label="Break-even")
    strips(axes[1], {PLAIN: kills}, "Kills (per episode)")
    for ax in axes:
        ax.set_xlabel("Time between decisions (s)")
    marks.letter(axes, "Best fighters", "Most damaging shooters")
    marks.legend(figure, axes[0], markerscale=1.5)
    return figure
