"""The findings of the published study, for its front page and for the README.

Every number is read from the tables, and each statement stands beside the check that it is true.
"""

from typing import Any, NamedTuple

import pandas as pd

from fraglab.experiments.registry import exhibits
from fraglab.plotting.numbers import number
from fraglab.report.paper_sections import PAPER_SECTIONS
from fraglab.settings import Study
from fraglab.stats.verdicts import JUDGED, Verdict
from fraglab.study.exhibits import Exhibit
from fraglab.study.results import Results
from fraglab.support.errors import InputError

_MAIN_CLAIMS = [name for paper in PAPER_SECTIONS for name in paper.main_claims]


class Finding(NamedTuple):
    """A sentence that can stand alone, and the plain text that backs it."""

    lead: str
    text: str


def findings(main: Results, later: Results) -> list[Finding]:
    """The four findings, in the order of the story. `later` has the extended study."""
    return [_claims(main), _scripts(main), _steps(later), _simulator(main)]


def main_figure(study: Study) -> Exhibit:
    """The figure that stands beside the findings."""
    (figure,) = (each for each in exhibits(study, "extended") if each.name == "question_step_size")
    return figure


def _claims(results: Results) -> Finding:
    claims = results.table("claims")
    learning = _row(claims, id="D1")
    main = claims.set_index("id").loc[_MAIN_CLAIMS, "verdict"]
    smaller = claims[(claims["source"] == "paper") & ~claims["id"].isin(_MAIN_CLAIMS)]
    judged = smaller[smaller["verdict"].isin(JUDGED)]
    missed = judged.loc[judged["verdict"] == Verdict.NOT_REPLICATED, "claim"].nunique()
    _check(
        the_main_claims_hold=(main == Verdict.REPLICATED).all(),
        several_claims_miss=missed > 1,
    )
    return Finding(
        f"Both papers' main comparisons hold, but {missed} of their "
        f"{judged['claim'].nunique()} smaller claims fail.",
        "A bot that is evolved one skill at a time, the hierarchy, beats a single evolved network, "
        "as van Hoorn et al. report. DRE-Bot, which learns while it fights, beats random play by "
        f"{number(learning['estimate'], 0)} kills a game, where Glavin and Madden's games give "
        f"{learning['published'].removeprefix('+')}. Each of the {missed} claims misses our "
        "threshold for it on at least one map.",
    )


def _scripts(results: Results) -> Finding:
    hierarchy, script = (_baseline(results, "deathmatch", name) for name in ("hierarchy", "script"))
    noisy = _baseline(results, "deathmatch", "script with noisy turns")
    dre_bot, rule = (_baseline(results, "sarsa", name) for name in ("DRE-Bot", "script"))
    _check(
        the_hierarchy_loses=hierarchy["ci_high"] < 0,
        the_script_wins=script["ci_low"] > 0,
        noise_takes_most_of_the_lead=noisy["ci_high"] < script["estimate"] / 2,
        the_rule_is_far_better=rule["ci_low"] > 2 * dre_bot["ci_high"],
    )
    return Finding(
        "Both papers' bots are weak beside a short script.",
        "At four decisions a second, a rate that the paper leaves open, the hierarchy loses to the "
        "easiest opponent in Unreal Tournament 2004. Its net score in a match, which is kills "
        f"minus deaths with fractions for wounds, is {_net(hierarchy)}. A script with the same "
        f"senses gets {_net(script)}, though noisy turns take away most of that. In a game of "
        f"{results.settings.sarsa.deaths} deaths, DRE-Bot makes "
        f"{number(dre_bot['estimate'], 0)} more kills than deaths, and the rule “fire whenever "
        f"you can” makes {number(rule['estimate'], 0)} more kills than deaths.",
    )


def _steps(results: Results) -> Finding:
    every_score = results.table("step_scores")
    whole_kills = _row(every_score, bot="hierarchy", steps="small", score="kill_death_difference")
    scores = every_score.query("headline")
    before, after = (_row(scores, bot="hierarchy", steps=steps) for steps in ("paper", "small"))
    single = _row(scores, bot="single network", steps="small")
    fast, slow = (_row(scores, bot="DRE-Bot", kind=kind) for kind in ("paper", "tuned"))
    _check(
        the_hierarchy_gains=after["ci_low"] > before["ci_high"],
        the_hierarchy_draws=whole_kills["ci_low"] < 0 < whole_kills["ci_high"],
        the_hierarchy_leads=after["ci_low"] > single["ci_high"],
        dre_bot_gains=slow["ci_low"] > fast["ci_high"],
        most_of_the_gap_remains=max(after["gap_closed"], slow["gap_closed"]) < 0.5,
    )
    return Finding(
        "In our simulator, part of the reason is that both learn in steps that are too large.",
        "With smaller initial weights and mutations, the hierarchy's net score goes from "
        f"{_net(before)} to {_net(after)}, which in whole kills is a draw. It still leads a "
        f"single network with the same steps, which gets {_net(single)}. With a learning "
        f"rate of {slow['alpha']:g} in place of {fast['alpha']:g}, DRE-Bot goes from "
        f"{number(fast['estimate'], 0)} to {number(slow['estimate'], 0)} more kills than deaths. "
        "Within the papers' budgets, most of the gap to the scripts remains. We picked these steps "
        "from pilot runs, and tested them on new seeds.",
    )


def _simulator(results: Results) -> Finding:
    validation, slopes = results.table("validation"), results.table("skill_slopes")
    means = validation[validation["statistic"] == "mean"]
    failed = _row(validation, policy="sarsa", statistic="share near random play")
    real = slopes.loc[slopes["source"] != "ours", "estimate"]
    trite, trainingday = (
        slopes.loc[(slopes["map"] == name) & (slopes["first_skill"] == 0), "estimate"]
        for name in ("trite", "trainingday")
    )
    _check(
        the_means_match=len(means) > 0 and (means["outcome"] == "compatible").all(),
        ours_fail_less=failed["outcome"] == "lower",
        trite_is_about_as_steep=trite.between(real.min() - 0.1, real.max() + 0.1).all(),
        trainingday_is_too_flat=real.max() + 0.1 < trainingday.min() <= trainingday.max() < 0,
    )
    return Finding(
        "All this is on a simulator that we fitted, and that matches the game only in part.",
        "The simulator gives Glavin and Madden's mean results because we fitted it to them. But "
        f"DRE-Bot ended near random play in {failed['published']:.0%} of their real games, and in "
        f"only {failed['estimate']:.0%} of ours. In one test that nothing was fitted to, a "
        "stronger opponent costs a bot about as much as in the real game on one of our maps, and "
        "too little on the other.",
    )


def _net(score: "pd.Series[Any]") -> str:
    return ("+" if score["estimate"] > 0 else "") + number(score["estimate"], 1)


def _baseline(results: Results, experiment: str, name: str) -> "pd.Series[Any]":
    return _row(results.table("controls"), experiment=experiment, name=name, headline=True)


def _row(table: pd.DataFrame, **labels: object) -> "pd.Series[Any]":
    """The one row that has these labels."""
    ((_, row),) = table[(table[list(labels)] == pd.Series(labels)).all(axis="columns")].iterrows()
    return row


def _check(**statements: object) -> None:
    if false := [name.replace("_", " ") for name, holds in statements.items() if not holds]:
        raise InputError(
            f"the tables no longer bear out that {', or that '.join(false)}; "
            "rewrite the finding in report/findings.py"
        )
