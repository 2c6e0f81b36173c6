"""Where do gamma and lambda matter, and do three learners beat one?"""

from fraglab.study.experiment import Question

PARAMETERS = Question(
    __name__, "Where gamma and lambda matter", needs=("sarsa",), listed_in="question_games"
)
