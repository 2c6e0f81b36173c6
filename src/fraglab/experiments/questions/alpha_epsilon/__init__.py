"""Do alpha and epsilon move the score more than gamma and lambda do?"""

from fraglab.study.experiment import Question

ALPHA_EPSILON = Question(__name__, "The two parameters that the paper held fixed", needs=("sarsa",))
