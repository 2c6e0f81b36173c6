"""Evolving the hierarchy and its monolithic rival (van Hoorn et al.)."""

from functools import partial

from fraglab.experiments.deathmatch import analysis, behaviour_figures, claims, figures, tables
from fraglab.study import kinds
from fraglab.study.exhibits import Exhibit
from fraglab.study.experiment import Experiment, Tabulation

DEATHMATCH = Experiment(
    name="deathmatch",
    title="Deathmatch",
    runs_with=("deathmatch",),
    tables=tables.TABLES,
    tabulations=[
        Tabulation(kinds.FIGHTERS, tables.tabulate, controllers=True),
        Tabulation(kinds.BEST_EXPLORERS, tables.best_explorer),
    ],
    analyses={"reference_points": analysis.reference_points},
    claims={
        "H1": claims.hypervolume_gap,
        "H1b": claims.net_score_gap,
        "H1c": claims.selector_gain,
        "H2": claims.dominated_share,
        "H3": claims.monolithic_roaming,
        "H4": claims.combat_trade_off,
        "H5": claims.exploration_trade_off,
        "H6": claims.two_objective_roaming,
        "H7": claims.firefights_won,
    },
    single_runs={
        "H1": claims.has_the_larger_front,
        "H2": claims.dominates_every_point,
        "H3": claims.stays_put,
        "H4": partial(claims.has_no_best_of_both, first="damage", second="survival"),
        "H5": partial(claims.has_no_best_of_both, first="exploration", second="net"),
        "H6": claims.roams_half_as_much,
        "H7": claims.wins_some_fights,
    },
    learning_checks=claims.fighters_learn,
    descriptions={
        "spread": claims.spread,
        "rivals": claims.rivals,
        "fighters": claims.fighters,
        "dominance": claims.dominance,
        "luck": claims.luck,
        "survivors": claims.survivors,
        "circling": claims.circling,
    },
    main_scores=claims.swept_scores,
    figures=[
        Exhibit(
            "deathmatch_game",
            figures.game,
            title="The deathmatch",
            caption="The most damaging bot of the median run of each kind. The first panel is a "
            "moment of a fight, picked for its view. A map shows the bot's test match of median "
            "coverage, with its mean rate of turning. Every life starts at a ring, and a "
            "hierarchy's path has the colour of the network in charge. The last panel has one "
            "point a run.",
            tables=["deathmatch_fronts"],
            controllers=True,
        ),
        Exhibit(
            "vanhoorn_figure_9",
            figures.pareto_fronts,
            title="Pareto fronts of hierarchical and monolithic controllers",
            caption="The bots of each run's last front, by their fitness in training, for each "
            "pair of the three objectives. Up and right is better. (a to c) One run of each kind, "
            "with a mark for each bot. (d to f) A line is the typical front: half of all runs have "
            "a bot that reaches or beats any point on it. The band runs from what 90% of the runs "
            "reach to what 10% reach.",
            tables=["deathmatch_training_fronts"],
        ),
        Exhibit(
            "deathmatch_break_even",
            figures.break_even,
            title="Damage against survival",
            caption="Each dot is one bot of a front, on test matches. Half of all runs reach or "
            "beat each point of the black line. The open marks are baselines that never shoot. A "
            "bot above the line of break-even deals more damage than it takes.",
            tables=["deathmatch_fronts", "controls"],
        ),
        Exhibit(
            "deathmatch_learning",
            figures.curves,
            title="Evolving for the deathmatch",
            caption="The population's best in each objective: its training score, and the same "
            "controller on test episodes. Means over runs with 95% intervals.",
            tables=["deathmatch_curves"],
        ),
        Exhibit(
            "deathmatch_hypervolume",
            figures.run_by_run,
            title="The deathmatch fronts, run by run",
            caption="One point a run, on test episodes: (a) its front's hypervolume, (b) the "
            "front's mean coverage in one life, and (c) the matches in which its most damaging "
            "member made a kill. Black marks are means with 95% intervals.",
            tables=["deathmatch_fronts"],
        ),
        Exhibit(
            "deathmatch_selector",
            behaviour_figures.selector,
            title="When the selector uses which behaviour",
            caption="Shares of the test decisions, pooled over runs: (a) of whole fronts by "
            "situation, with each situation's own share in brackets, and (b) of each front's best "
            "member in an objective, picked on selection seeds. An enemy counts if the slices "
            "sense it, and low health is under 50.",
            tables=["deathmatch_usage", "deathmatch_fronts"],
            only_if=lambda study: set(study.deathmatch.controllers) != {"monolithic"},
        ),
        Exhibit(
            "deathmatch_behaviour",
            behaviour_figures.reactions,
            title="How the bots answer an opponent",
            caption="One point a run: the mean of its front's members on test episodes. (a, b) A "
            "bot on the diagonal moves the same whether or not it sees its opponent. (c) Survival "
            "against time with the opponent in sight.",
            tables=["deathmatch_fronts"],
        ),
    ],
)
