"""Does the hierarchy still win if the monolithic network gets as many decisions?"""

from fraglab.experiments.questions.fair_budget import runs
from fraglab.study import costs
from fraglab.study.experiment import Kind, Question

FAIR_BUDGET = Question(
    __name__,
    "Fair budget",
    {"questions.fair_budget": Kind(runs.simulate, cost=lambda each: costs.front(each, length=2))},
    needs=("hierarchical", "monolithic"),
    listed_in="question_fronts",
)
