"""The sentences that state the extended study's results, as plain text that follows its tables."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from fraglab.experiments.extended.answers import HIGHER, LOWER, favoured_actions
from fraglab.experiments.extended.robustness import (
    INCONCLUSIVE,
    OUTCOMES,
    REVERSED,
    SAME,
    outcome_counts,
)
from fraglab.experiments.sarsa.claims import capped_note
from fraglab.maps.titles import map_title
from fraglab.plotting.numbers import number, with_interval
from fraglab.settings.extended import CUT, MAIN
from fraglab.stats.intervals import ALPHA
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict
from fraglab.study.results import Results

SWITCHINGS = {
    "explore": "the explorer alone",
    "follow": "the path follower alone",
    "shoot": "the shooter alone",
    "random": "random switching",
    "rule": "the fixed rule",
}
LEARNERS = {
    "hierarchical": "the hierarchical bot",
    "monolithic": "the monolithic bot",
    "DRE-Bot": "DRE-Bot",
}


@cache
def contrasts() -> dict[str, dict[str, Any]]:
    """For each contrast of the table `answers`: its label, its unit and its sentences."""
    return yaml.safe_load(Path(__file__).with_name("contrasts.yaml").read_text("utf-8"))


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def game_title(game: str) -> str:
    """A game as it reads in a sentence. The "flat" learner keeps each mode's states and actions."""
    if game == "with one flat learner":
        return "with one shared trace"
    return f"on {map_title(game[3:])}" if game.startswith("on ") else game


def case_title(contrast: str, case: str) -> str:
    """A case of the table `answers`, as it reads in a sentence."""
    if contrast.endswith("_transfer"):
        return map_title(case)
    if contrast == "agreement":
        return f"{case.capitalize()} mode"
    return (SWITCHINGS | LEARNERS).get(case, game_title(case))


def answer(answers: pd.DataFrame, question: str, brief: bool = False) -> str:
    """What the runs say to one question: with the estimates, or only its main points."""
    rows = answers[answers["question"] == question].fillna({"subject": "", "case": ""})
    if rows.empty:
        return "This study did not run it."
    few = rows[rows["answer"] == Verdict.TOO_FEW_RUNS]
    enough = rows.drop(few.index)
    sentences = list(_ranking(enough) if question == "round_robin" else _sentences(enough, brief))
    if len(few) and not (brief and sentences):
        what = "an answer" if len(few) == len(rows) else "an answer to every part"
        sentences.append(
            f"With {counted(few['runs'].min(), 'run')} there are too few for {what}; "
            f"it takes {MINIMUM_RUNS}."
        )
    elif question == "round_robin":
        sentences.append("DRE-Bot has aim help; the evolved bots have none.")
    return " ".join(sentences)


def _sentences(rows: pd.DataFrame, brief: bool) -> Iterator[str]:
    for (name, subject), group in rows.groupby(["contrast", "subject"], sort=False):
        words = contrasts()[str(name)]
        if brief and not words.get("brief"):
            continue
        # Many estimates are easier to read in the table that follows.
        with_numbers = not brief and len(group) <= 3
        for result in (HIGHER, LOWER, Verdict.INCONCLUSIVE):
            own = group[group["answer"] == result]
            cases = [
                case_title(str(name), row["case"]) + (_estimate(row) if with_numbers else "")
                for row in own.to_dict("records")
            ]
            if cases:
                who, where = LEARNERS.get(str(subject)), listed(cases).strip()
                text = words[result].format(subject=who, cases=where).removesuffix(".").rstrip()
                unconfirmed = own["p_holm"] >= ALPHA
                if result != Verdict.INCONCLUSIVE and unconfirmed.any():
                    what = "this" if unconfirmed.all() else "every case"
                    text += f", though the adjusted t-test does not confirm {what}"
                yield f"{text[0].upper()}{text[1:]}."


def _ranking(duels: pd.DataFrame) -> Iterator[str]:
    """The players in one sentence. Stock bots that follow each other are named at once."""
    shares = duels.groupby("subject", sort=False)["estimate"].mean().dropna()
    names = []
    for is_stock, span in groupby(
        shares.sort_values(ascending=False).index, lambda n: n not in LEARNERS
    ):
        players = list(span)
        if is_stock:
            levels = [player.removeprefix("skill ") for player in players]
            names.append(f"the stock bot{'s' * (len(levels) > 1)} of skill {listed(levels)}")
        else:
            names += [LEARNERS[player] for player in players]
    if names:
        yield f"By their mean share of the kills, best first, the players rank: {'; '.join(names)}."


def _estimate(row: dict) -> str:
    values = (row[name] for name in ("estimate", "ci_low", "ci_high", "threshold"))
    return f" ({with_interval(*values)})"


def shared_policy(policies: pd.DataFrame, agreement: pd.DataFrame) -> str:
    """What the cells' policies have in common, mode by mode."""
    sentences, means = [], agreement.groupby("mode")[["within", "between"]].mean().dropna()
    for mode, shares in favoured_actions(policies).items():
        action = str(shares.mean(axis=1).idxmax())
        own, leads = shares.T[action], int((shares.idxmax() == action).sum())
        sentences.append(
            f"In {mode.capitalize()} mode, {action} is most often the best action: for "
            f"{own.min():.0%} to {own.max():.0%} of decisions, and first in {leads} of "
            f"{counted(len(own), 'cell')}."
        )
        if mode in means.index:
            within, between = means.loc[mode]
            sentences.append(
                f"Two games agree on {within:.0%} of its decisions within a cell, and on "
                f"{between:.0%} between cells."
            )
    return " ".join(sentences)


def best_rates(games: pd.DataFrame) -> str:
    """Name the best cell of the table `question_rates`."""
    means = games.groupby(["alpha", "epsilon"])["kill_death_difference"].mean()
    alpha, epsilon, score = means.nlargest(1).reset_index().iloc[0]
    return f"With α = {alpha:g} and ε = {epsilon:g} the score is highest, at {number(score, 0)}."


def robustness_summary(table: pd.DataFrame) -> str:
    counts = outcome_counts(table)
    tried = counts[counts[list(OUTCOMES)].sum(axis=1) > 0]
    if tried.empty:
        return (
            "No verdict can be set against a variation here: that takes a variation that affects "
            f"a claim, and {MINIMUM_RUNS} runs a condition on both sides."
        )
    same, unclear, reversed_ = (int(tried[name].sum()) for name in OUTCOMES)
    steady = int((tried[[INCONCLUSIVE, REVERSED]].sum(axis=1) == 0).sum())
    flipped = list(tried.index[tried[REVERSED] > 0])
    return (
        f"Of {counted(len(tried), 'verdict')} that a variation could change, {steady} stayed the "
        f"same under every one. Over all pairs of a claim and a variation that affects it, the "
        f"outcome was the same in {same}, inconclusive in {unclear} and reversed in {reversed_}. "
    ) + (f"At least one variation reverses {listed(flipped)}." if flipped else "None is reversed.")


def effect_of_cutting(table: pd.DataFrame) -> str:
    """Say which verdicts change merely because a variation has fewer runs than the main study."""
    cut = table[(table["variation"] == CUT) & table["outcome"].isin(OUTCOMES)]
    changed = cut[cut["outcome"] != SAME]
    if cut.empty:
        return "The cut study has too few runs for any verdict."
    if changed.empty:
        return "Cutting the main study to the variations' size changes no verdict."
    return (
        f"Cutting the main study to the variations' size already changes the verdict on "
        f"{listed(changed['id'])}. There, an inconclusive variation is no sign of fragility."
    )


def changed_verdicts(table: pd.DataFrame) -> pd.DataFrame:
    """The rows of variations whose verdict is not the main study's, the reversals first."""
    varied = table[~table["variation"].isin([MAIN, CUT])]
    return pd.concat([varied[varied["outcome"] == name] for name in (REVERSED, INCONCLUSIVE)])


def background(results: Results, question: str) -> str:
    """What the runs show besides a question's estimates, if anything."""
    if question == "parameters":
        shared = shared_policy(results.table("sarsa_policies"), results.table("question_agreement"))
        learners = results.table("question_games").query("policy == 'sarsa'")
        return f"{shared} {_capped(learners)}".strip()
    if question == "fair_budget":
        runs = results.table("question_fronts").query("member == 0")
        means = runs.groupby("controller")[["generations", "decisions"]].mean()
        used = means["decisions"].map(_amount)
        return (
            f"On average a hierarchy used {used['hierarchical']} decisions and the "
            f"main study's monolithic network {used['monolithic']}. The fair one got "
            f"{used['fair_monolithic']}, in "
            f"{means['generations']['fair_monolithic']:.0f} generations."
        )
    if question == "harder_games":
        return _capped(results.table("question_games").query("changed != 'learner'"))
    return ""


def _amount(count: float) -> str:
    return f"{float(f'{count / 1e6:.3g}'):g} million" if count >= 1e6 else f"{count:,.0f}"


def _capped(games: pd.DataFrame) -> str:
    note = capped_note(games)
    return note and f"{note.capitalize()}."


def spelt(changes: Mapping[str, Any], prefix: str = "") -> str:
    """A variation's settings, as in `game.slices: 12`."""
    return ", ".join(
        spelt(value, f"{prefix}{key}.")
        if isinstance(value, Mapping)
        else f"{prefix}{key}: {_value(value)}"
        for key, value in changes.items()
    )


def _value(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return value if isinstance(value, str) else json.dumps(value)
