"""The games under each combination of the switches, and their statistics."""

from fraglab.experiments.questions.failed_games.runs import variants
from fraglab.experiments.sarsa.tables import TABLES as SARSA
from fraglab.results.columns import Column, Table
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
        "DRE-Bot's games under each combination of three switches. `frozen` has alpha = 0.",
        _SWITCHES,
        _KEPT,
    ),
    "switches_statistics": Table(
        None,
        "The statistics of `validation` under each combination of the switches, and the mean score "
        "of the bot that never learns. The paper's are empty unless the games last 200 deaths.",
        (
            *_SWITCHES,
            Column("policy", "", "random, sarsa or frozen"),
            *(column for column in SARSA["validation"].columns if column.name != "policy"),
        ),
    ),
}


def sources(study: Study) -> list[Source]:
    return variant_sources("switches", variants(study), TABLES)
