"""The tables that draw on every experiment."""

from fraglab.results.columns import ESTIMATE, NOTE, RUNS, SUPERIORITY, Column, Table

TABLES = {
    "claims": Table(
        None,
        "One row a claim of the papers, or a claim and map, with its verdict.",
        (
            Column("id", "", "The claim's id, with the map's name if it is judged per map"),
            Column("claim", "", "The id without the map"),
            Column("experiment", "", "The experiment that it rests on"),
            Column("map", "", "The map, if it is judged per map"),
            Column("statement", "", "What the paper claims, in our words"),
            Column("published", "", "The paper's own value or evidence"),
            *ESTIMATE,
            Column("side", "", "> or <: the side of the threshold on which the claim holds"),
            Column("threshold", "that of the measure", "Empty for a claim that is not judged"),
            RUNS,
            Column("verdict", "", "One of the plan's verdicts"),
            Column("first", "", "The first of two means or gaps that the measure compares"),
            Column("second", "", "The second of them"),
            Column("p_value", "probability", "Of the comparison's test"),
            Column("p_holm", "probability", "The same, Holm-adjusted over its plan's tests"),
            SUPERIORITY,
            NOTE,
            Column("planned", "", "True for the first plan's claims, False for the added ones"),
            Column(
                "single_run_share",
                "share",
                "Single runs, or pairs of runs, that show what the paper saw, by the plan's rule",
            ),
        ),
    ),
    "learning_checks": Table(
        None,
        "Evolved bots against their baselines, and stock bots against those two skills below. "
        "The estimate is the mean difference within a run.",
        (
            Column("experiment", "", "The experiment, or skill_ladder"),
            Column("subject", "", "Who should be better"),
            Column("baseline", "", "Than whom"),
            Column("score", "", "In what: fitness, damage, hypervolume or kills"),
            Column("first", "that of the score", "The subject's mean on test episodes"),
            Column("second", "that of the score", "The baseline's mean on the same episodes"),
            *(*ESTIMATE, SUPERIORITY, RUNS),
            Column("outcome", "", "better, not better, inconclusive or too few runs"),
        ),
    ),
    "descriptions": Table(
        None,
        "Means over runs for what the papers only describe. No verdict rests on them.",
        (
            Column(
                "topic",
                "",
                "jump, hiding, styles, spread, rivals, fighters, luck, survivors, circling or play",
            ),
            Column("subject", "", "The map, front member, controller or policy"),
            Column(
                "quantity",
                "",
                "A column of a run table; for jump, the share_of_runs whose leader passes 0.8 "
                "coverage, the generation in which it first does, and that generation's rise; "
                "for hiding, the share_of_runs whose champion covers under 0.25 of Trite",
            ),
            *(*ESTIMATE, RUNS),
        ),
    ),
}
