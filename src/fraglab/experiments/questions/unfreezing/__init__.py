"""Is more evolution better spent on all four networks than on the selector alone?"""

from fraglab.experiments.questions.unfreezing import runs
from fraglab.study import costs
from fraglab.study.experiment import Kind, Question

UNFREEZING = Question(
    __name__,
    "Unfreezing",
    {"questions.unfreezing": Kind(runs.simulate, cost=costs.front)},
    needs=("hierarchical",),
    listed_in="question_fronts",
)
