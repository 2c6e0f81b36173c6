"""The figure that carries the finding for both papers, and the skills' whole design."""

from collections.abc import Callable
from functools import partial

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from fraglab.experiments.questions.step_size import runs as own
from fraglab.experiments.questions.step_size.tables import Learner, in_words, learners
from fraglab.maps.titles import map_title
from fraglab.plotting import marks, style
from fraglab.plotting.marks import Look
from fraglab.settings import Study
from fraglab.stats.intervals import mean_interval
from fraglab.study.results import Results

LOOKS = {
    "paper": Look("The papers' steps", style.VERMILION, "s"),
    "small": Look("Small steps", style.BLUE, "o"),
    "small_rescored": Look("Small steps and rescoring", style.GREEN, "^"),
}
_LARGER_RATE = Look("Larger steps", style.GREY, "o")

# By experiment: the panel's title, and what its main score counts.
_WORDS = {
    "exploration": ("Exploring", "Share of nodes visited"),
    "path_following": ("Following paths", "Items reached"),
    "shooting": ("Shooting a still target", "Kills in an episode"),
    "deathmatch": ("Fighting a stock bot", "Net score (lives)"),
    "sarsa": ("DRE-Bot", "Kills minus deaths"),
}
_COLUMNS, _POINT_SIZE = 3, 2.8


def step_size(results: Results) -> Figure:
    """One panel a task, and one for the shooters' turning."""
    everyone = _learners(results)
    panels: dict[str, Callable[[Axes], None]] = {}
    for experiment, (title, _) in _WORDS.items():
        if bots := [each for each in everyone if each.experiment == experiment]:
            panels[title] = partial(_draw_rates if experiment == "sarsa" else _draw_steps, bots)
            if experiment == "shooting":
                panels["How the shooters turn"] = partial(_draw_turning, bots[0])
    rows, columns = -(-len(panels) // _COLUMNS), min(len(panels), _COLUMNS)
    figure, axes = style.canvas(rows, columns, height=1.75 * rows + 0.3)
    for ax, draw in zip(axes, panels.values(), strict=False):
        draw(ax)
    for ax in axes[len(panels) :]:
        ax.remove()
    marks.letter(axes[: len(panels)], *panels)
    marks.legend(
        figure,
        *axes[: len(panels)],
        markerscale=1.6,
        columnspacing=1.0,
        handlelength=1.4,
        handletextpad=0.4,
    )
    return figure


def _learners(results: Results) -> list[Learner]:
    names = ("step_runs", "step_sarsa_games", "control_runs")
    return list(learners({name: results.table(name) for name in names}))


def _draw_steps(bots: list[Learner], ax: Axes) -> None:
    """For each map or fighter, its runs with each of three steps, under the task's script."""
    experiment = bots[0].experiment
    for group, learner in enumerate(bots):
        for place, (steps, look) in enumerate(LOOKS.items()):
            _draw_runs(ax, group + 0.3 * (place - 1), learner, steps, look, 0.12)
        _draw_script(ax, learner, group - 0.44, group + 0.44)
    names = [style.short(map_title(each.map)) for each in bots]
    if experiment == "deathmatch":
        names = [each.bot.capitalize() for each in bots]
        ax.axhline(0, color=style.GREY, lw=0.8, ls=":", zorder=1, label="Break-even")
    else:
        ax.set_ylim(bottom=0)
    marks.categories(ax, names)
    ax.set(xlim=(-0.5, len(bots) - 0.5), ylabel=_WORDS[experiment][1])
    ax.tick_params(axis="x", length=0)


def _draw_rates(bots: list[Learner], ax: Axes) -> None:
    (learner,) = bots
    alphas = sorted(learner.runs, reverse=True)
    for place, alpha in enumerate(alphas):
        look = LOOKS["small"] if alpha < own.PAPERS_ALPHA else _LARGER_RATE
        look = LOOKS["paper"] if alpha == own.PAPERS_ALPHA else look
        _draw_runs(ax, place, learner, alpha, look, 0.4)
    _draw_script(ax, learner, -0.44, len(alphas) - 0.56)
    marks.categories(ax, [f"{alpha:g}" for alpha in alphas])
    ax.set(xlabel="Learning rate α", ylabel=_WORDS["sarsa"][1])
    ax.set_ylim(bottom=min(0, ax.get_ylim()[0]))


def _draw_turning(shooter: Learner, ax: Axes) -> None:
    for steps, look in LOOKS.items():
        runs = shooter.runs[steps]
        marks.cloud(ax, runs["turn_rate"], runs["kills"], look, _POINT_SIZE + 0.6)
    ax.set(xlabel="Turning (degrees a second)", ylabel=_WORDS["shooting"][1])
    ax.set_xlim(left=0)
    ax.set_ylim(bottom=0)


def _draw_runs(
    ax: Axes, place: float, learner: Learner, setting: str | float, look: Look, width: float
) -> None:
    runs = learner.runs[setting][learner.score].to_numpy()
    marks.cloud(ax, place + width * (marks.offsets(len(runs)) - 0.3), runs, look, _POINT_SIZE)
    marks.mean_mark(ax, place + 0.6 * width, runs)


def _draw_script(ax: Axes, learner: Learner, left: float, right: float) -> None:
    level = [learner.script.mean()] * 2
    ax.plot([left, right], level, color=style.INK, lw=0.9, ls="--", label="Script")


def has_skills(study: Study) -> bool:
    return any(name in own.SKILLS for name in study.experiments)


def skills(results: Results) -> Figure:
    """A panel for each skill and map, with a row for each size of initial weights and mutation."""
    shown = [each for each in _learners(results) if each.experiment in own.SKILLS]
    plain = [name for name, steps in own.STEPS.items() if not steps.rescore_parents]
    columns = min(len(shown), 5)
    rows = -(-len(shown) // columns)
    figure, axes = style.canvas(rows, columns, height=1.55 * rows + 0.3, sharey=True)
    endings = {"": Look("Parents keep their scores", style.BLUE, "o")}
    endings["_rescored"] = Look("Parents are scored again", style.GREEN, "^")
    for ax, learner in zip(axes, shown, strict=False):
        for shift, (ending, look) in zip((-0.14, 0.14), endings.items(), strict=True):
            scores = (learner.runs[name + ending][learner.score] for name in plain)
            means, lows, highs = np.transpose([mean_interval(each) for each in scores])
            places = np.arange(len(plain)) + shift
            ax.hlines(places, lows, highs, look.colour, lw=1.1)
            ax.plot(means, places, look.marker, color=look.colour, ms=3.4, mew=0, label=look.label)
        ax.axvline(learner.script.mean(), color=style.INK, lw=0.9, ls="--", label="Script")
        skill = _WORDS[learner.experiment][0].removesuffix(" a still target")
        ax.set_title(f"{skill}\n{style.short(map_title(learner.map))}")
        ax.set_xlabel(_WORDS[learner.experiment][1].removesuffix(" visited"), size=7)
        ax.locator_params(axis="x", nbins=3)
        ax.tick_params(axis="y", length=0)
    for ax in axes[len(shown) :]:
        ax.remove()
    axes[0].set_yticks(range(len(plain)), [in_words(name).capitalize() for name in plain])
    axes[0].set_ylim(len(plain) - 0.5, -0.5)
    marks.legend(figure, axes[0])
    return figure
