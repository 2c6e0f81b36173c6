"""The figures of the open questions."""

from collections.abc import Mapping, Sequence
from textwrap import fill

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.experiments.deathmatch.claims import net_score
from fraglab.experiments.extended import answers as questions
from fraglab.experiments.extended.prose import game_title
from fraglab.maps.titles import map_title
from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, LABELS, POLICIES, Look
from fraglab.stats.evidence import Evidence
from fraglab.stats.pareto import hypervolumes
from fraglab.study.results import Results

_VOLUME = LABELS["hypervolume"]
_PLAIN = Look("", style.BLUE)
_DIVERGING = sns.blend_palette([style.VERMILION, "#F7F7F7", style.BLUE], as_cmap=True)


def _strips(ax: Axes, runs: Mapping[Look, Mapping[str, pd.Series]], label: str) -> None:
    """One strip of runs for each look and category."""
    names: Sequence[str] = list(dict.fromkeys(name for each in runs.values() for name in each))
    for index, (look, by_name) in enumerate(runs.items()):
        for name, values in by_name.items():
            shift = 0.42 * (index - (len(runs) - 1) / 2)
            marks.strip(ax, names.index(name) + shift, values, look, width=0.3 / len(runs))
    labels = (style.short(name).replace("skill ", "skill\xa0") for name in names)
    marks.categories(ax, [fill(text, 13, break_long_words=False) for text in labels])
    ax.tick_params(axis="x", labelrotation=0)
    for text in ax.get_xticklabels():
        text.set_horizontalalignment("center")
    ax.set_ylabel(label)


def _split(rows: pd.DataFrame, by: str, score: str) -> dict[str, pd.Series]:
    return {str(name): each[score] for name, each in rows.groupby(by, sort=False)}


def question_fair_budget(results: Results) -> Figure:
    fronts = results.table("question_fronts")
    runs = hypervolumes(fronts).merge(fronts[fronts["member"] == 0])
    figure, (ax,) = style.canvas(height=2.3, width=4.6)
    for name, look in {
        "hierarchical": CONTROLLERS["hierarchical"],
        "monolithic": CONTROLLERS["monolithic"],
        "fair_monolithic": Look("Monolithic, fair budget", style.VERMILION),
    }.items():
        own = runs[runs["controller"] == name]
        marks.cloud(ax, own["decisions"] / 1e6, own["hypervolume"], look, size=5)
    ax.set(xlabel="Decisions simulated (millions)", ylabel=_VOLUME, xlim=(0, None))
    marks.legend(figure, ax)
    return figure


def question_unfreezing(results: Results) -> Figure:
    volumes = _split(hypervolumes(results.table("question_fronts")), "controller", "hypervolume")
    arms = {"Before": "hierarchical", "Frozen": "frozen", "Unfrozen": "unfrozen"}
    figure, (ax,) = style.canvas(height=2.0, width=3.6)
    _strips(ax, {_PLAIN: {label: volumes[name] for label, name in arms.items()}}, _VOLUME)
    return figure


def question_switching(results: Results) -> Figure:
    tables = {name: results.table(name) for name in ("question_retests", "deathmatch_fronts")}
    points = questions.switching_points(Evidence(tables))
    scores = {f"test_{name}": LABELS[name] for name in ("damage", "survival", "exploration")}
    figure, axes = style.canvas(2, 2, height=3.5)
    for ax, (score, label) in zip(axes, ({"hypervolume": _VOLUME} | scores).items(), strict=True):
        _strips(ax, {_PLAIN: _split(points, "case", score)}, label.replace(" (", "\n("))
    marks.letter(axes)
    return figure


def question_generalisation(results: Results) -> Figure:
    rows = results.table("question_retests")
    rows = rows.assign(net=net_score(rows))
    panels = []
    if len(games := rows[rows["changed"] == "game"]):
        games = games.assign(case=games["case"].map(game_title))
        runs = {
            CONTROLLERS[str(name)]: _split(each, "case", "net")
            for name, each in games.groupby("controller")
        }
        panels.append(("Most damaging members", runs, "Net score (lives)"))
    origins = {
        True: Look("Evolved here", style.GREEN),
        False: Look("Evolved elsewhere", style.ORANGE, "s"),
    }
    for name, score, label in (
        ("explorer", "test_coverage", LABELS["coverage"]),
        ("path follower", "test_fitness", LABELS["path_fitness"]),
    ):
        if len(tests := rows[rows["controller"] == name]):
            native = tests["trained_on"] == tests["case"]
            tests = tests.assign(case=tests["case"].map(map_title))
            runs = {
                look: _split(tests[native == at], "case", score) for at, look in origins.items()
            }
            panels.append((f"{name.capitalize()}s", runs, label.replace(" (", "\n(")))
    figure, (spare,) = style.canvas(height=3.9 if len(panels) > 2 else 2.3)
    spare.remove()
    axes = list(figure.subplot_mosaic(("a", "ab", "aa;bc")[len(panels) - 1]).values())
    for ax, (_, runs, label) in zip(axes, panels, strict=True):
        _strips(ax, runs, label)
    marks.letter(axes, *(title for title, _, _ in panels))
    marks.legend(figure, *axes, markerscale=1.5)
    return figure


def _games(results: Results) -> pd.DataFrame:
    games = questions.with_kills_per_life(results.table("question_games"))
    return games.assign(game=games["game"].map(game_title))


def question_harder_games(results: Results) -> Figure:
    games = _games(results).query("changed != 'learner'")
    means = games.groupby(["policy", "game", "run"], sort=False, as_index=False)[
        "kills_per_life"
    ].mean()
    runs = {
        look: _split(means[means["policy"] == name], "game", "kills_per_life")
        for name, look in POLICIES.items()
    }
    figure, (ax,) = style.canvas(height=2.3, width=5)
    _strips(ax, runs, "Kills per life")
    marks.legend(figure, ax, markerscale=1.5)
    return figure


def question_parameters(results: Results) -> Figure:
    grids = {}
    for name, games in _games(results).query("policy == 'sarsa'").groupby("game", sort=False):
        means = games.pivot_table("kills_per_life", "gamma", "lambda")
        overall = means.to_numpy().mean()
        grids[str(name)] = 100 * (means - overall) / (overall or 1)
    limit = max(1, *(grid.abs().max(axis=None) for grid in grids.values()))
    figure, axes = style.canvas(1, len(grids), height=1.75, sharey=True)
    for ax, (name, grid) in zip(axes, grids.items(), strict=True):
        _heat(ax, grid, "+z.0f", -1.5 * limit, 1.5 * limit)
        ax.set_title(fill(name, 18), size=7)
        ax.set_xlabel("λ")
    axes[0].set_ylabel("γ")
    return figure


def question_policies(results: Results) -> Figure:
    modes = questions.favoured_actions(results.table("sarsa_policies"))
    heights = [len(shares) for shares in modes.values()]
    figure, axes = style.canvas(
        len(modes), height=0.9 + 0.135 * sum(heights), height_ratios=heights
    )
    for ax, (mode, shares) in zip(axes, modes.items(), strict=True):
        _heat(ax, 100 * shares, ".0f", -100, 100)
        gammas, starts, widths = np.unique(
            shares.columns.get_level_values("gamma"), return_index=True, return_counts=True
        )
        ax.vlines(starts[1:], *ax.get_ylim(), color="white", lw=2.5)
        ax.set_xticks(starts + widths / 2, [f"γ = {gamma:g}" for gamma in gammas])
        ax.tick_params(labelbottom=ax is axes[-1])
        ax.set_title(f"{mode.capitalize()} mode (% of decisions)", size=7)
    return figure


def question_alpha_epsilon(results: Results) -> Figure:
    tables = {name: results.table(name) for name in ("question_rates", "sarsa_games")}
    grids = [scores.mean().unstack() for scores in questions.cell_scores(Evidence(tables))]
    means = np.concatenate([grid.to_numpy().ravel() for grid in grids])
    margin = 0.25 * np.ptp(means) + 1
    figure, axes = style.canvas(1, 2, height=2.1, width=5)
    for ax, grid, (rows, columns) in zip(axes, grids, (("α", "ε"), ("γ", "λ")), strict=True):
        _heat(ax, pd.DataFrame(grid), "z.0f", means.min() - margin, means.max() + margin)
        ax.set(ylabel=rows, xlabel=columns)
    marks.letter(axes, "Held fixed in the paper", "Varied in the paper")
    return figure


def question_round_robin(results: Results) -> Figure:
    shares = questions.duel_matrix(results.table("answers"), "estimate")
    figure, (ax,) = style.canvas(height=3.1, width=5)
    _heat(ax, 100 * shares, ".0f", -25, 125)
    ax.tick_params(axis="x", labelrotation=90)
    ax.set(xlabel="Opponent", ylabel="Player")
    return figure


def _heat(ax: Axes, values: pd.DataFrame, form: str, low: float, high: float) -> None:
    """A heat map with its numbers, if they fit."""
    notes = values.map(lambda value: f"{value:{form}}".replace("-", "−")).where(values.notna(), "")
    shown = notes if values.size <= 200 else None
    marks.heat_map(ax, values, shown, cmap=_DIVERGING, vmin=low, vmax=high)
