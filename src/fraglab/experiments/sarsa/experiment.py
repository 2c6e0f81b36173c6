"""DRE-Bot's games (Glavin and Madden)."""

from functools import partial

from fraglab.experiments.sarsa import (
    analysis,
    claims,
    figures,
    paper_tables,
    policy_figure,
    tables,
    validation,
)
from fraglab.study import kinds
from fraglab.study.exhibits import Exhibit
from fraglab.study.experiment import Experiment, Tabulation

SARSA = Experiment(
    name="sarsa",
    title="DRE-Bot",
    runs_with=("sarsa",),
    tables=tables.TABLES,
    tabulations=[
        Tabulation(kinds.SARSA_GAMES, tables.tabulate, controllers=True),
        Tabulation(kinds.CALIBRATION, tables.calibration),
        Tabulation(kinds.LAMBDA_CHECK, tables.lambda_check),
    ],
    analyses={
        "validation": validation.validation,
        "published_games": analysis.published_games,
        "sarsa_cells": analysis.sarsa_cells,
        "sarsa_analysis": analysis.sarsa_analysis,
    },
    claims={
        "D1": partial(claims.learning_gain, score=claims.KILLS),
        "D2": partial(claims.learning_gain, score=claims.REWARD),
        "D3": claims.gap_in_published_units,
        "D4": claims.reward_follows_kills,
        "D6": claims.random_play,
    },
    single_runs={
        "D1": partial(claims.learning_wins, score=claims.KILLS),
        "D2": partial(claims.learning_wins, score=claims.REWARD),
        "D3": claims.finds_no_effect,
    },
    review=claims.reviewed,
    descriptions={"play": claims.play, "suicides": claims.suicides},
    main_scores=claims.swept_scores,
    figures=[
        Exhibit(
            "glavin_table_8",
            partial(paper_tables.grid, score="total_reward"),
            title="Total reward",
            caption="The paper's two runs of the grid, our first two (numbered from 0), and the "
            "mean of all ours with its 95% interval. The paper's games have 200 deaths.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "glavin_table_9",
            partial(paper_tables.grid, score="kill_death_difference"),
            title="Final kill-death difference",
            caption="Kills minus deaths in the paper's two runs of the grid, in our first two "
            "(numbered from 0), and in the mean of all ours with its 95% interval.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "glavin_table_10",
            paper_tables.random_games,
            title="Random-action games",
            caption="The paper's five games, our first five, and the means of all, ours with 95% "
            "intervals. Average reward is the total over the number of lives; the paper cuts it "
            "off at two decimals.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "glavin_table_11",
            paper_tables.run_averages,
            title="Averages of the runs",
            caption="Means over the grid's learning games, in the paper's two runs, in our first "
            "two, and in all of ours with 95% intervals.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "sarsa_calibration",
            figures.calibration,
            title="Calibrating the opponents' skill",
            caption="Games of the random policy, of the paper's length, against each skill of "
            "stock bot, with means and 95% intervals. The study uses the skill whose mean is "
            "nearest the paper's.",
            tables=["sarsa_calibration"],
            only_if=lambda study: study.sarsa.opponent_skill == "calibrated",
        ),
        Exhibit(
            "sarsa_rewards",
            figures.outcomes,
            title="The paper's games among ours",
            caption="Colour shows our games, and each open mark is one of the paper's, which have "
            "200 deaths. (a) The distribution of kills minus deaths, scaled to the same height for "
            "both policies. (b) Total reward against kills minus deaths. Reward contains kills, so "
            "the two must go together.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "sarsa_grid",
            figures.grid,
            title="The grid of γ and λ",
            caption="A line joins the means of one discount γ. (a) Our games, with 95% intervals. "
            "(b) The paper's two games in each grid cell. The grey band is the whole range of (a). "
            "At γ = 0 every λ is the same algorithm, so that line shows what chance alone does.",
            tables=["sarsa_games"],
        ),
        Exhibit(
            "sarsa_learning",
            figures.learning,
            title="DRE-Bot's learning curves",
            caption="Mean kills in each life of a game, with the lives on a logarithmic axis and "
            "later ones pooled in blocks. (a) All learning games and random play, with 95% "
            "intervals for a single life. (b) The learning games of each γ, over all λ. (c) Those "
            "of each λ, over all γ.",
            tables=["sarsa_curves"],
        ),
        Exhibit(
            "sarsa_policies",
            policy_figure.greedy_actions,
            title="What DRE-Bot learns",
            caption="The most visited states of each mode, with their share of the mode's "
            "decisions. A number is the percentage of games, over all grid cells, in which the "
            "action ends with the state's highest value. Only games that visited the state count, "
            "and a blank is 0.",
            tables=["sarsa_policies"],
        ),
    ],
)
