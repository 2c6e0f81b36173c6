"""The names of the verdicts and of the analysis's tables. Light enough for the Snakefile."""

from enum import StrEnum

MINIMUM_RUNS = 10  # of each condition, for a verdict

CLAIM_INPUTS = (
    "exploration_runs",
    "exploration_curves",
    "path_following_runs",
    "path_following_curves",
    "shooting_runs",
    "shooting_fronts",
    "deathmatch_fronts",
    "sarsa_games",
    "sarsa_calibration",
)
INPUTS = (*CLAIM_INPUTS, "sarsa_lambda_check", "skill_ladder", "control_runs")
OUTPUTS = (
    "claims",
    "learning_checks",
    "descriptions",
    "sarsa_cells",
    "sarsa_analysis",
    "controls",
    "validation",
)
QUESTION_RUNS = (
    "question_fronts",
    "question_retests",
    "question_games",
    "question_agreement",
    "question_duels",
)
EXTENDED_OUTPUTS = (*QUESTION_RUNS, "answers", "robustness")


class Verdict(StrEnum):
    REPLICATED = "replicated"
    NOT_REPLICATED = "not replicated"
    INCONCLUSIVE = "inconclusive"
    DESCRIBED = "described"
    CALIBRATED = "calibrated"
    CALIBRATION_FAILED = "calibration failed"
    TOO_FEW_RUNS = "too few runs"
    NOT_RUN = "not run"


JUDGED = (Verdict.REPLICATED, Verdict.NOT_REPLICATED, Verdict.INCONCLUSIVE)
