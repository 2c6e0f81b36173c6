"""The figures that show each claim across its worlds."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.experiments.worlds.summary import DEPENDS
from fraglab.plotting import marks, style
from fraglab.plotting.claim_rows import ROW_TEXT, claim_rows
from fraglab.plotting.numbers import number
from fraglab.settings.extended import MAIN
from fraglab.stats.verdicts import Verdict
from fraglab.study.registry import claims as registered
from fraglab.study.results import Results

_STATISTICS = {
    "learner_kill_death_difference": "mean kills minus deaths",
    "learner_total_reward": "mean total reward",
    "learner_deviation": "standard deviation of kills minus deaths",
    "learner_near_random": "share of games near random play",
    "learner_contrast": "gain in kills from long traces",
}


def _judged(results: Results) -> pd.DataFrame:
    """The rows of claims that have a threshold, where they were run."""
    table, claims = results.table("robustness"), results.table("claims")
    claims = claims.loc[claims["threshold"].notna() & (claims["runs"] > 0)]
    ran = table[table["verdict"] != Verdict.NOT_RUN]
    rules = claims[["id", "claim", "statement", "map", "side", "threshold"]]
    return ran.merge(rules, on="id")


def _verdict_marks(ax: Axes, x: pd.Series, y: pd.Series, verdicts: pd.Series, size: float) -> None:
    for verdict, colour in style.VERDICT_COLOURS.items():
        if (these := verdicts == verdict).any():
            marker = style.VERDICT_MARKERS[verdict]
            ax.plot(x[these], y[these], marker, color=colour, ms=size, mew=0, label=verdict)


def worlds_claims(results: Results) -> Figure:
    table = results.table("claims_across_worlds")
    rows = _judged(results).merge(table, on="id")
    rows = rows[rows["variation"] == MAIN].reset_index(drop=True)
    figure, (words, ax, ends) = style.canvas(
        1, 3, height=0.7 + 0.225 * max(len(rows), 1), width_ratios=[3, 1.5, 2.1], sharey=True
    )
    claim_rows(words, [ax, ends], rows)
    left = np.zeros(len(rows))
    for verdict in (Verdict.REPLICATED, Verdict.INCONCLUSIVE, Verdict.NOT_REPLICATED):
        counts, colour = rows[verdict.replace(" ", "_")], style.VERDICT_COLOURS[verdict]
        shares = (100 * counts / rows["worlds"]).to_numpy(float)
        bars = ax.barh(rows.index, shares, 0.7, left, color=colour, lw=0, label=verdict.value)
        labels = [f"{n}" if share > 7 else "" for n, share in zip(counts, shares, strict=True)]
        ax.bar_label(bars, labels, label_type="center", size=6, color=marks.readable_on(colour))
        left = left + shares
    for row, claim in enumerate(rows.to_dict("records")):
        text = claim["conclusion"].capitalize()
        if claim["conclusion"] == DEPENDS and pd.notna(claim["reading"]):
            text = f"Depends on {claim['reading']}"
        weight = "normal" if claim["conclusion"] == DEPENDS else "bold"
        ends.text(0.04, row, fill(text, 40), weight=weight, **ROW_TEXT)
    ax.set(xlim=(0, 100), xticks=[0, 50, 100], xlabel="Worlds (%)")
    ax.spines["left"].set_visible(False)
    ends.set_axis_off()
    words.set_title("Claim", size=7)
    ax.set_title("Worlds with each verdict", size=7)
    ends.set_title("By the worlds' estimates", size=7, x=0.04)
    marks.legend(figure, ax)
    return figure


def robustness_estimates(results: Results) -> Figure:
    judged = _judged(results)
    claims = judged.drop_duplicates("id")
    figure, (words, strips, rules) = style.canvas(
        1, 3, height=0.55 + 0.225 * max(len(claims), 1), width_ratios=[3, 2.5, 1.1], sharey=True
    )
    claim_rows(words, [strips, rules], claims)
    axes = []
    for line, (_, rows) in enumerate(judged.groupby("id", sort=False)):
        main, others = rows.iloc[0], rows.iloc[1:]
        # Each claim has its own unit, and so its own axis.
        ax = strips.inset_axes((0.03, 1 - (line + 0.52) / len(claims), 0.94, 0.5 / len(claims)))
        heights = pd.Series(np.arange(len(others)) * 0.618034 % 1, others.index)
        _verdict_marks(ax, others["estimate"], heights, others["verdict"], 2.8)
        ax.plot(main["estimate"], 0.5, "o", mfc="none", color=style.INK, ms=6, label="main study")
        ax.axvline(main["threshold"], color=style.INK, lw=0.9, zorder=1, label="threshold")
        ax.set(ylim=(-0.5, 1.5), yticks=[], facecolor="none", in_layout=False)
        ax.spines["left"].set_visible(False)
        ax.locator_params(axis="x", nbins=4)
        ax.tick_params(labelsize=5.5, pad=0.5, length=1.2)
        unit = registered()[main["claim"]].unit
        rule = fill(f"{main['side']} {main['threshold']:g} {unit}", 22)
        rules.text(0.05, line, rule, **ROW_TEXT | {"size": 6})
        axes.append(ax)
    for each, title in ((words, "Claim"), (strips, "Estimates"), (rules, "Holds if")):
        each.set_axis_off()
        each.set_title(title, size=7, x=0.03)
    marks.legend(figure, *axes)
    return figure


def worlds_predictions(results: Results) -> Figure:
    worlds, rows = results.table("worlds"), results.table("world_predictions").to_dict("records")
    figure, axes = style.canvas(2, 3, height=3.7)
    for ax, row in zip(axes, rows, strict=False):
        label, places = _STATISTICS[row["statistic"]], 2 * ("near" in row["statistic"])
        values = worlds[row["statistic"]].dropna()
        ax.hist(
            values,
            16,
            color=style.SKY,
            label=f"{row['worlds']} worlds that match\nthe paper's random games",
        )
        ax.axvspan(
            row["low"], row["high"], color=style.PALE, lw=0, zorder=0, label="Their middle 95%"
        )
        ax.axvline(row["published"], color=style.VERMILION, label="The paper's learners")
        ax.set_title(f"Paper: {number(row['published'], places)} ({row['outcome']})", size=7.5)
        ax.set(xlabel=fill(label[0].upper() + label[1:], 32), ylabel="Worlds")
        ax.locator_params(axis="y", integer=True, nbins=4)
    for ax in axes[len(rows) :]:
        ax.set_axis_off()
    if rows:
        axes[-1].legend(*axes[0].get_legend_handles_labels(), loc="center")
    else:
        axes[1].text(0.5, 0, "No world matches the paper's random games.", ha="center")
    return figure
