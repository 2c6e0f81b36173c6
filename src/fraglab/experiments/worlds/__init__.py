"""The claims judged again in many worlds, each of which reads the papers in another way."""

from fraglab.experiments.worlds import draw, runs
from fraglab.study import costs
from fraglab.study.conditions import Condition
from fraglab.study.experiment import Experiment, Kind


def _cost(condition: Condition, games: int) -> costs.Cost:
    return costs.games(condition.parameters["setup"], games)


WORLDS = Experiment(
    __name__,
    "Worlds",
    {
        "worlds.matching": Kind(
            runs.matching,
            block=144,
            numbers_games=True,
            cost=lambda each: _cost(each, each.parameters["games"]),
        ),
        "worlds.draw": Kind(draw.simulate, gathers=True),
        "worlds.prediction": Kind(
            runs.prediction,
            block=10,
            numbers_games=True,
            cost=lambda each: _cost(each, 6 * len(each.parameters["cells"])),
        ),
        "worlds.judging": Kind(
            runs.judging, block=50, cost=lambda each: _cost(each, len(each.parameters["cells"]) + 1)
        ),
    },
    stage="extended",
)
