"""The papers' open questions, one folder each. The files here are what several of them share."""

from fraglab.experiments.questions import grids, retests
from fraglab.study import costs
from fraglab.study.experiment import Experiment, Kind

QUESTIONS = Experiment(
    __name__,
    "Open questions",
    {
        "questions.retests": Kind(retests.simulate, block=50),
        "questions.grids": Kind(
            grids.simulate,
            block=5,
            cost=lambda each: costs.games(each.parameters, len(each.parameters["cells"])),
        ),
    },
    stage="extended",
)
