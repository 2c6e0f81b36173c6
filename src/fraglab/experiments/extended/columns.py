"""The tables of the extended study."""

from fraglab.experiments.worlds import columns as worlds
from fraglab.results.columns import (
    CAPPED,
    ESTIMATE,
    GAME,
    GAMMA,
    LAMBDA,
    MATCH_SECONDS,
    MEMBER,
    NOTE,
    POLICY,
    RUN,
    RUNS,
    THREE_OBJECTIVES,
    Column,
    Table,
    score_columns,
)

TABLES = {
    "robustness": Table(
        None,
        "Each claim in the main study, in that study cut to size, under each variation, and in "
        "each world that judges it.",
        (
            Column("id", "", "The claim's id in the table claims"),
            Column("variation", "", "main, main-cut, or the name of a variation or a world"),
            *ESTIMATE,
            Column("verdict", "", "One of the plan's verdicts"),
            RUNS,
            Column(
                "outcome",
                "",
                "Against the main verdict: same, reversed, inconclusive (just one of the two is) "
                "or not judged. An unaffected claim has the cut study's runs and values",
            ),
            NOTE,
        ),
    ),
    **worlds.TABLES,
    "answers": Table(
        None,
        "The estimates that answer the open questions.",
        (
            Column("question", "", "The open question's name"),
            Column("contrast", "", "What is compared; docs/extended.md lists them with units"),
            Column("subject", "", "For which controller or player, if there are several"),
            Column("case", "", "In which game, map or mode, or against whom"),
            Column("first", "that of the measure", "The first of the two means compared"),
            Column("second", "that of the measure", "The second of them"),
            *ESTIMATE,
            Column("threshold", "that of the measure", "The value that means no difference"),
            RUNS,
            Column("answer", "", "higher, lower, inconclusive or too few runs"),
            Column("p_value", "probability", "Of the comparison's test, if it has one"),
            Column("p_holm", "probability", "The same, Holm-adjusted within the question"),
        ),
    ),
    "question_fronts": Table(
        "extended",
        "Deathmatch fronts after more evolution, and the main study's first; one row a member.",
        (
            Column("controller", "", "hierarchical, monolithic, fair_monolithic, frozen, unfrozen"),
            *(RUN, MEMBER),
            Column("generations", "", "Length of the run; for frozen and unfrozen, the extra part"),
            Column("decisions", "decisions", "To train and select it; hierarchical: parts too"),
            *score_columns("test_{}", THREE_OBJECTIVES + " coverage_per_life"),
            MATCH_SECONDS,
        ),
    ),
    "question_retests": Table(
        "extended",
        "Each run's champion or most damaging member with one thing changed, on its own test "
        "seeds. Scores that its task lacks are empty.",
        (
            Column("controller", "", "hierarchical, monolithic, explorer or path follower"),
            Column("trained_on", "", "The map on which it evolved"),
            Column("changed", "", "switching, game or map"),
            Column("case", "", "The switching, game or map of this test"),
            RUN,
            *score_columns("test_{}", THREE_OBJECTIVES + " kills deaths coverage"),
            Column("test_fitness", "", "Equation 1 or 2: mean on test episodes"),
        ),
    ),
    "question_games": Table(
        "extended",
        "DRE-Bot's grid with one thing changed, and the main study's first games; one row a game.",
        (
            Column("changed", "", "nothing, map, opponents, deaths or learner"),
            Column("game", "", "The change in words"),
            *(POLICY, RUN, GAMMA, LAMBDA, *GAME[:3], CAPPED),
            *(
                Column(f"{name}_kills_per_life", "kills", f"In the {end} tenth of a changed game")
                for name, end in [("early", "first"), ("late", "last")]
            ),
        ),
    ),
    "question_agreement": Table(
        "extended",
        "How far learned policies agree, for each disjoint pair of the grid's runs. Agreement is "
        "the share of decisions, in states that both games visited, with the same best action.",
        (
            Column("mode", "", "danger, replenish or explore"),
            Column("pair", "", "Number of the pair of runs, from 0"),
            Column("within", "share", "Mean agreement of two games of one cell"),
            Column("between", "share", "Mean agreement of two games of different cells"),
        ),
    ),
    "question_rates": Table(
        "extended",
        "The sweep over alpha and epsilon, at the middle cell of the grid; one row a game.",
        (
            Column("alpha", "", "Learning rate"),
            Column("epsilon", "", "Chance of a random action"),
            *(RUN, *GAME, CAPPED),
        ),
    ),
    "question_duels": Table(
        "extended",
        "The round robin: one row for each run and ordered pair of players.",
        (
            Column("player", "", "hierarchical, monolithic, DRE-Bot or a stock skill"),
            Column("opponent", "", "The other player"),
            RUN,
            Column("kills", "kills", "By the player, in the run's duels of this pair"),
            Column("opponent_kills", "kills", "By the opponent, in the same duels"),
        ),
    ),
}
