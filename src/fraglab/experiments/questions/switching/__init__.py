"""Does the evolved selector do better than simpler ways to switch?"""

from fraglab.study.experiment import Question

SWITCHING = Question(
    __name__, "What the selector adds", needs=("hierarchical",), listed_in="question_retests"
)
