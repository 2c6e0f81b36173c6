"""The scores in each changed game."""

from matplotlib.figure import Figure

from fraglab.experiments.deathmatch.claims import net_score
from fraglab.experiments.questions.panels import game_title, split, strips
from fraglab.maps.titles import map_title
from fraglab.plotting import marks, style
from fraglab.plotting.marks import CONTROLLERS, Look
from fraglab.study.results import Results

_FILLER = r"^(in the|on|against) "


def generalisation(results: Results) -> Figure:
    rows = results.table("question_retests")
    rows = rows.assign(net=net_score(rows))
    panels = []
    if len(games := rows[rows["changed"] == "game"]):
        games = games.assign(
            case=games["case"].map(game_title).str.replace(_FILLER, "", regex=True)
        )
        runs = {
            CONTROLLERS[str(name)]: split(each, "case", "net")
            for name, each in games.groupby("controller")
        }
        panels.append(("Most damaging members", runs, "Net score (lives)"))
    origins = {
        True: Look("Evolved here", style.GREEN),
        False: Look("Evolved elsewhere", style.ORANGE, "s"),
    }
    for name, score, label in (
        ("explorer", "test_coverage", "Coverage"),
        ("path follower", "test_fitness", "Fitness"),
    ):
        if len(tests := rows[rows["controller"] == name]):
            native = tests["trained_on"] == tests["case"]
            tests = tests.assign(case=tests["case"].map(map_title))
            runs = {look: split(tests[native == at], "case", score) for at, look in origins.items()}
            panels.append((f"{name.capitalize()}s", runs, label))
    widths = [max(map(len, runs.values())) + 0.5 for _, runs, _ in panels]
    figure, axes = style.canvas(1, len(panels), height=2.1, width_ratios=widths)
    for ax, (_, runs, label) in zip(axes, panels, strict=True):
        strips(ax, runs, label, slanted=True)
    marks.letter(axes, *(title for title, _, _ in panels))
    marks.legend(figure, *axes, markerscale=1.5)
    return figure
