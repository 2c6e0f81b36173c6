"""Evolving shooters (van Hoorn et al.)."""

from fraglab.experiments.shooting import claims, figures, tables
from fraglab.study import kinds
from fraglab.study.exhibits import Exhibit
from fraglab.study.experiment import Experiment, Tabulation

SHOOTING = Experiment(
    name="shooting",
    title="Shooting",
    runs_with=("shooting",),
    tables=tables.TABLES,
    tabulations=[Tabulation(kinds.SHOOTERS, tables.tabulate, controllers=True)],
    claims={
        "S1": claims.accuracy_trade_off,
        "S2": claims.training_front_size,
        "S3": claims.noise_effect,
        "S4": claims.style_gap,
    },
    single_runs={"S1": claims.has_a_front, "S3": claims.grows_with_less_noise},
    learning_checks=claims.shooters_learn,
    descriptions={"styles": claims.styles},
    main_scores=claims.swept_scores,
    figures=[
        Exhibit(
            "vanhoorn_figure_8",
            figures.pareto_fronts,
            title="Pareto fronts of shooting",
            caption="The last fronts: (a) by training scores, and (b) picked on selection seeds "
            "and scored on test episodes. Marks are the members of run 0. The line is the "
            "typical front: half of all runs reach or beat any point on it. The band runs from "
            "what 90% of the runs reach to what 10% reach.",
            tables=["shooting_fronts", "shooting_training_fronts"],
        ),
        Exhibit(
            "shooting_learning",
            figures.curves,
            title="Evolving shooting",
            caption="The population's best in each objective: its training score, and the same "
            "controller on test episodes. Means over runs with 95% intervals.",
            tables=["shooting_curves"],
        ),
        Exhibit(
            "shooting_movement",
            figures.movement,
            title="How the ends of a front move",
            caption="Each front's most damaging and most accurate member, picked on selection "
            "seeds and measured on test episodes. A line joins the two of one run; black marks "
            "are means with 95% intervals.",
            tables=["shooting_fronts"],
        ),
    ],
)
