"""DRE-Bot's games (Glavin and Madden)."""

from fraglab.experiments.sarsa import calibration, lambda_check, runs
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

SARSA = Experiment(
    __name__,
    "DRE-Bot",
    {
        "sarsa": Kind(
            runs.simulate,
            runs.conditions,
            block=100,
            cost=lambda each: costs.games(each.parameters, 1, whole=True),
            in_variant=runs.conditions,
            as_played=runs.as_played,
        ),
        "calibration": Kind(
            calibration.simulate,
            calibration.conditions,
            cost=lambda each: costs.games(each.parameters, 8 * each.parameters["games"]),
            numbers_games=True,
        ),
        "lambda_check": Kind(lambda_check.simulate, lambda_check.conditions, block=5),
    },
    runs_with=("sarsa",),
)
