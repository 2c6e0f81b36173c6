"""Does DRE-Bot still learn in harder games?"""

from fraglab.study.experiment import Question

HARDER_GAMES = Question(
    __name__, "DRE-Bot in harder games", needs=("sarsa",), listed_in="question_games"
)
