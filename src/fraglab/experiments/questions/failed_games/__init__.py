"""What could make one learning game in five fail, as in the second paper's tables?"""

from fraglab.study.experiment import Question

FAILED_GAMES = Question(__name__, "The failed games", needs=("sarsa",))
