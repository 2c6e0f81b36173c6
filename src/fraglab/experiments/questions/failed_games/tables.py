"""The games under each combination of the switches."""

from fraglab.experiments.questions.failed_games.runs import variants
from fraglab.experiments.sarsa.tables import TABLES as SARSA
from fraglab.results.columns import Column
from fraglab.settings import Study
from fraglab.study.rows import Source
from fraglab.study.variants import variant_sources, variant_table

_SWITCHES = (
    Column("running_reward", "", "Whether the learner gets the game's total reward so far"),
    Column("first_tie", "", "Whether greedy ties go to the first action"),
    Column("blind_shots", "", "Whether shooting is offered without an opponent in sight"),
)
_KEPT = "policy run gamma lambda total_reward kills deaths kill_death_difference suicides capped"

TABLES = {
    "switches_sarsa_games": variant_table(
        SARSA["sarsa_games"],
        "DRE-Bot's games under each combination of three switches. The policy `frozen` has alpha = 0.",
        _SWITCHES,
        _KEPT,
    ),
}


def sources(study: Study) -> list[Source]:
    return variant_sources("switches", variants(study), TABLES)
