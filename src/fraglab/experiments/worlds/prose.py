"""The sentences that state what the worlds show, as plain text that follows their tables."""

from collections.abc import Iterator

import pandas as pd

from fraglab.experiments.extended.prose import counted, listed
from fraglab.experiments.sarsa import published
from fraglab.experiments.worlds.readings import readings
from fraglab.experiments.worlds.summary import CONCLUSIONS
from fraglab.plotting.numbers import number
from fraglab.settings import Study
from fraglab.settings.worlds import PAPERS

STATISTICS = {
    "learner_kill_death_difference": "mean kills minus deaths",
    "learner_total_reward": "mean total reward",
    "learner_deviation": "standard deviation of kills minus deaths",
    "learner_near_random": "share of games near random play",
    "learner_contrast": "gain in kills from long traces",
}
_READINGS = {
    "period": "the time between decisions",
    "outputs": "the range of the outputs",
    "angle": "the unit of the waypoint's angle",
    "slices": "the number of enemy slices",
    "view": "how far round enemies are sensed",
    "episodes": "the episodes in an evaluation",
    "parents": "whether parents are scored again",
    "match": "the length of a match",
    "unreachable": "Trite's unreachable nodes",
    "explorer": "how the explorer is picked",
    "change_weapon": "which weapon a change takes",
    "trigger": "whether the trigger is held",
    "precedence": "which mode comes first",
    "flags": "how long an event is sensed",
    "adrenaline": "when adrenaline is rewarded",
    "low_ammunition": "what counts as low ammunition",
    "grenades": "whether far grenades can hit",
    "skill": "the opponents' skill",
    "mode_change": "whether a mode change ends an episode",
    "ties": "how ties are broken",
    "distances": "what counts as near and far",
}


def reading_names(study: Study) -> dict[str, str]:
    """Each reading in words. A user's own is known by its setting."""
    names = (each.name for paper in PAPERS for each in readings(study, paper))
    return {name: _READINGS.get(name, name) for name in names}


def tally(across: pd.DataFrame) -> str:
    """How many claims have each conclusion."""
    counts = across["conclusion"].value_counts()
    robust, fails, depends = (counts.get(each, 0) for each in CONCLUSIONS)
    if not robust + fails + depends:
        return "No world has enough runs to judge a claim." if len(across) else ""
    return (
        f"Of {counted(robust + fails + depends, 'claim')} judged across worlds, "
        f"{robust} {'is' if robust == 1 else 'are'} robust, "
        f"{fails} {'fails' if fails == 1 else 'fail'} throughout and "
        f"{depends} {'depends' if depends == 1 else 'depend'} on the reading."
    )


def stages(study: Study, worlds: pd.DataFrame) -> str:
    """How many of the second paper's worlds entered and passed each stage."""
    return " ".join(_stages(study, worlds[worlds["paper"] == "glavin"]))


def _stages(study: Study, worlds: pd.DataFrame) -> Iterator[str]:
    first, later = worlds[worlds["stage"] == 1], worlds[worlds["stage"] > 1]
    judged, asked = int((worlds["stage"] == 3).sum()), study.extended.glavin
    if study.sarsa.deaths != published.DEATHS:
        yield (
            f"These games last {study.sarsa.deaths} deaths and the paper's {published.DEATHS}, so "
            f"no world can match them. As a smoke test, the least implausible go on: {len(later)} "
            f"to stage 2, and {judged} to stage 3."
        )
        return
    kept, survived = (int(each["passed"].sum()) for each in (first, later))
    tried = f"{len(first):,} combinations of readings"
    yield f"Of {tried}, {kept} match the second paper's random games."
    yield f"We ran the learners in {counted(len(later), 'world')} drawn from those."
    yield f"In {survived} their means match the paper's, and {judged} of these judge γ and λ."
    if len(later) < asked.predicted_worlds or judged < asked.judged_worlds:
        yield (
            f"That is short of the {asked.predicted_worlds} and {asked.judged_worlds} worlds that "
            "were asked for. We use those that passed, and do not widen the rule."
        )


def predictions(table: pd.DataFrame) -> str:
    """Which statistics of the paper's learners the worlds predict, and which they miss."""
    sentences = []
    for outcome, verb in (("within", "covers"), ("missed", "misses")):
        parts = [
            "{} ({}, against {} to {})".format(
                STATISTICS[row["statistic"]],
                *(
                    number(row[name], 2 * ("near" in row["statistic"]))
                    for name in ("published", "low", "high")
                ),
            )
            for row in table[table["outcome"] == outcome].to_dict("records")
        ]
        if parts:
            sentences.append(f"The middle 95% of the worlds {verb} the paper's {listed(parts)}.")
    scores = table[table["statistic"] == "learner_kill_death_difference"].dropna()
    sentences += [
        f"The learners score higher than the paper's in {1 - share:.0%} of the worlds."
        for share in scores["share_below"]
    ]
    return " ".join(sentences)
