"""How do the evolved bots fare in games that they never saw?"""

from fraglab.study.experiment import Question

GENERALISATION = Question(__name__, "Generalisation", listed_in="question_retests")
