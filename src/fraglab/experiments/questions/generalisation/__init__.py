"""How do the evolved bots fare in games that they never saw?"""

from fraglab.study.experiment import Question

GENERALISATION = Question(
    __name__,
    "Generalisation",
    runs_with=("exploration", "path_following", "deathmatch"),
    listed_in="question_retests",
)
