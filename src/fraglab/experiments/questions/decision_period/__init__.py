"""At which decision period does the hierarchy beat the stock bot?"""

from fraglab.study.experiment import Question

DECISION_PERIOD = Question(
    __name__, "The decision period", needs=("shooting", "hierarchical", "monolithic")
)
