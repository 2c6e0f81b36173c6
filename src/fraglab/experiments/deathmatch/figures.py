"""What the deathmatch bots score and where they go, with the first paper's figure 9."""

from itertools import combinations

from matplotlib.figure import Figure

from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, LABELS, Look
from fraglab.plotting.surfaces import draw_first_front, draw_surfaces
from fraglab.stats.pareto import best_members, hypervolumes
from fraglab.study.results import Results
from fraglab.study.trajectories import draw_path, draw_stage, map_panels, play

_NETWORK = Look("Monolithic network", style.INK)


def trajectories(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    arms, panels = marks.present(CONTROLLERS, fronts["controller"]), []
    for name in arms:
        best = best_members(fronts[fronts["controller"] == name], "damage")
        run = best["select_damage"].sort_values(kind="stable").index[len(best) // 2]
        bot = results.controller("deathmatch", run, best["member"][run], controller=name)
        matches = (play(bot, episode) for episode in range(len(bot.seeds)))
        panels.append(next((each for each in matches if each.scores["kills"]), None) or play(bot))
    figure, axes = map_panels([episode.map for episode in panels], len(panels))
    for ax, episode, look in zip(axes, panels, arms.values(), strict=True):
        tally = f"kills {episode.scores['kills']:.0f}, deaths {episode.scores['deaths']:.0f}"
        draw_stage(ax, episode.map, f"{look.label}:\n{tally}")
        draw_path(ax, episode, _NETWORK)
    marks.legend(figure, *axes)
    return figure


def pareto_fronts(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    looks = marks.present(CONTROLLERS, fronts["controller"])
    if len(looks) > 1:  # the paper's figure does not have it, and a third band hides the others
        looks.pop("two_objectives", None)
    arms = [(fronts[fronts["controller"] == name], look) for name, look in looks.items()]
    figure, axes = style.canvas(1, 3, height=2.7)
    for ax, pair in zip(axes, combinations(("damage", "survival", "exploration"), 2), strict=True):
        x, y = (f"test_{objective}" for objective in pair)
        for arm, look in arms:
            draw_first_front(ax, arm, x, y, look._replace(label=""))
        for arm, look in arms:
            draw_surfaces(ax, arm, x, y, look._replace(label=""))
        ax.set(xlabel=LABELS[pair[0]], ylabel=LABELS[pair[1]])
    for look in looks.values():
        key = {"marker": look.marker, "markersize": 6, "markeredgewidth": 0.9}
        axes[0].plot([], [], color=look.colour, ls=look.dashes, label=look.label, **key)
    marks.letter(axes)
    marks.legend(figure, axes[0], handlelength=3.5)
    return figure


def curves(results: Results) -> Figure:
    curves = results.table("deathmatch_curves")
    figure, axes = style.canvas(2, 3, height=3.9, sharex=True, sharey="col")
    panels = [
        (stream, objective)
        for stream in ("best_train", "leader_test")
        for objective in ("damage", "survival", "exploration")
    ]
    for ax, (stream, objective) in zip(axes, panels, strict=True):
        for name, look in marks.present(CONTROLLERS, curves["controller"]).items():
            arm = curves[curves["controller"] == name]
            marks.mean_curve(ax, arm, f"{stream}_{objective}", look)
        ax.set_ylabel(LABELS[objective])
    for ax in axes[:3]:
        ax.set_xlabel("")
    marks.letter(axes, *["Training"] * 3, *["Test"] * 3)
    marks.legend(figure, axes[0])
    return figure


def run_by_run(results: Results) -> Figure:
    fronts = results.table("deathmatch_fronts")
    looks = marks.present(CONTROLLERS, fronts["controller"])
    figure, axes = style.canvas(1, 3, height=2.4)
    for position, (name, look) in enumerate(looks.items()):
        arm = fronts[fronts["controller"] == name]
        scores = (
            hypervolumes(arm)["hypervolume"],
            arm.groupby("run")["test_coverage_per_life"].mean(),
            best_members(arm, "damage")["test_kill_share"],
        )
        for ax, values in zip(axes, scores, strict=True):
            marks.strip(ax, position, values, look._replace(marker=style.MARKERS[position]), 0.4)
    labels = (
        LABELS["hypervolume"],
        LABELS["coverage_per_life"],
        "Matches with a kill (share)",
    )
    for ax, label in zip(axes, labels, strict=True):
        ax.set(xticks=[], xlim=(-0.6, len(looks) - 0.4), ylabel=label)
    marks.letter(axes)
    marks.legend(figure, axes[0], markerscale=1.5)
    return figure
