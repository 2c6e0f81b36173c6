"""Each bot in another game, against the game that it was evolved in."""

from collections.abc import Iterator

from fraglab.experiments.deathmatch.claims import net_score
from fraglab.experiments.questions.contrasts import Contrast, Estimate, by_case
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

OTHER_GAME = Contrast("other_game", "Changed game minus training game", "net score in lives")
NET_LEAD = Contrast("net_lead", "Hierarchical minus monolithic", "net score in lives")
EXPLORER_TRANSFER = Contrast(
    "explorer_transfer", "Explorers from another map minus the map's own", "coverage"
)
FOLLOWER_TRANSFER = Contrast(
    "follower_transfer", "Path followers from another map minus the map's own", "units of path"
)


@answer
def other_games(evidence: Evidence) -> Iterator[Estimate]:
    """Compare the fighters in each changed game. The first case is the game they trained in."""
    rows = evidence.rows("question_retests", changed="game")
    rows["net"] = net_score(rows)
    scores = {str(name): by_case(each, "net") for name, each in rows.groupby("controller")}
    for controller, by_game in scores.items():
        (_, trained), *others = by_game.items()
        for case, other in others:
            yield OTHER_GAME(evidence.difference(other, trained, paired=True), controller, case)
    if len(scores) == 2:
        for case, hierarchical in scores["hierarchical"].items():
            finding = evidence.difference(hierarchical, scores["monolithic"][case])
            yield NET_LEAD(finding, case=case)


@answer
def other_maps(evidence: Evidence) -> Iterator[Estimate]:
    """Compare bots on their own map with those from other maps, averaged over those maps."""
    rows = evidence.rows("question_retests", changed="map")
    for (controller, map_), tests in rows.groupby(["controller", "case"], sort=False):
        transfer, score = {
            "explorer": (EXPLORER_TRANSFER, "test_coverage"),
            "path follower": (FOLLOWER_TRANSFER, "test_fitness"),
        }[str(controller)]
        native = tests["trained_on"] == map_
        visitors = tests[~native].groupby("run")[score].mean()
        yield transfer(evidence.difference(visitors, tests[native][score]), case=str(map_))
