"""How do both papers' bots and the stock bots rank in duels?"""

from fraglab.experiments.questions.round_robin import runs
from fraglab.study.experiment import Kind, Question

ROUND_ROBIN = Question(
    __name__,
    "The two papers meet",
    {"questions.round_robin": Kind(runs.simulate, block=10)},
    needs=("hierarchical", "monolithic", "sarsa"),
)
