"""The tables of DRE-Bot's games."""

from fraglab.results.columns import (
    CAPPED,
    ESTIMATE,
    GAME,
    GAMMA,
    LAMBDA,
    POLICY,
    RUN,
    RUNS,
    Column,
    Table,
)

TABLES = {
    "sarsa_games": Table(
        "sarsa",
        "One row a game.",
        (
            *(POLICY, RUN, GAMMA, LAMBDA, *GAME),
            Column("suicides", "deaths", "Deaths by its own weapon"),
            Column("opponent_skill", "", "Skill of the stock bots, 0 to 7"),
            Column("seconds", "game s", "Length of the game"),
            Column("life_length", "game s", "Mean length of a finished life, empty if none"),
            CAPPED,
            *(
                Column(f"{mode}_share", "share", f"Decisions made in {mode} mode")
                for mode in ("danger", "replenish", "explore")
            ),
        ),
    ),
    "sarsa_curves": Table(
        "sarsa",
        "Learning curves: one row a life of each cell, over its games.",
        (
            *(POLICY, GAMMA, LAMBDA),
            Column("life", "", "Number of the life, from 1"),
            Column("games", "games", "Games in which this life was finished"),
            *(
                Column(name + suffix, unit, f"{statistic} of the life's {what} over these games")
                for name, unit, what in [
                    ("kills", "kills", "kills"),
                    ("reward", "", "reward"),
                    ("seconds", "game s", "length"),
                ]
                for suffix, statistic in [("", "Mean"), ("_sd", "Standard deviation")]
            ),
        ),
    ),
    "sarsa_policies": Table(
        "sarsa",
        "What was learned: one row a state and action of each cell, over its games.",
        (
            *(GAMMA, LAMBDA),
            Column("mode", "", "danger, replenish or explore"),
            Column("state", "", "Number of the state in its mode, from 0"),
            Column("action", "", "Name of the action"),
            Column("games", "games", "Games that visited the state; unvisited ones are left out"),
            Column("q", "", "Mean final action value in these games"),
            Column("visits", "decisions", "Mean times that the action was taken, over all games"),
            Column("greedy_share", "share", "These games in which it ends best of those taken"),
        ),
    ),
    "sarsa_calibration": Table(
        "calibration",
        "The random-policy games that set the opponents' skill, one row a game.",
        (
            Column("skill", "", "Skill of the stock bots, 0 to 7"),
            *(RUN, *GAME, CAPPED),
            Column("chosen", "", "Whether this is the skill that came nearest the paper"),
        ),
    ),
    "sarsa_lambda_check": Table(
        "lambda_check",
        "Games at gamma = 0 with one seed for every lambda; those of a run must be identical.",
        (RUN, LAMBDA, *GAME, CAPPED),
    ),
    "validation": Table(
        None,
        "How near DRE-Bot's games come to the 37 published ones. The estimate is ours. It has no "
        "rows unless the study's games last 200 deaths, as those did.",
        (
            Column("policy", "", "random or sarsa"),
            Column("statistic", "", "mean, deviation, or share of games near random play"),
            Column("score", "", "total_reward or kill_death_difference"),
            *ESTIMATE,
            Column("games", "games", "Our games behind it"),
            Column("published", "that of the measure", "The same statistic of the paper's games"),
            Column("published_ci_low", "that of the measure", "Lower end of its 95% interval"),
            Column("published_ci_high", "that of the measure", "Upper end of its 95% interval"),
            Column("published_games", "games", "The paper's games behind it"),
            Column("implausibility", "", "For a mean: the gap over its standard error"),
            Column(
                "outcome",
                "",
                "higher or lower if the 95% interval of ours minus the paper's excludes 0, else "
                "compatible; or too few runs",
            ),
        ),
    ),
    "sarsa_cells": Table(
        None,
        "The mean of each cell of the gamma-lambda grid.",
        (GAMMA, LAMBDA, Column("score", "", "A column of sarsa_games"), *ESTIMATE, RUNS),
    ),
    "sarsa_analysis": Table(
        None,
        "The published games and ours, analysed alike: means, ANOVA, power, the gamma = 0 check.",
        (
            Column("source", "", "published or ours"),
            Column("score", "", "total_reward or kill_death_difference"),
            Column("quantity", "", "What is measured; docs/results.md lists them"),
            *ESTIMATE,
        ),
    ),
}
