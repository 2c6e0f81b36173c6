"""The replays in a study's gallery. The workflow reads this, so it imports nothing heavy."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fraglab.settings import Study

INDEX = "index"

# What to watch for, by experiment or by the label that names the bot. A caption must be true of
# any study, so it says how the bot works and what to look at, and never how well it does.
_LEARNERS = {
    "exploration": "An evolved network that senses only its distances to the walls. Watch which "
    "nodes it never reaches, and whether it repeats one route or hits walls.",
    "path_following": "An evolved network that senses the walls and its next waypoint. Watch "
    "whether it runs straight to each waypoint, or overshoots and has to turn back.",
    "shooting": "The run's most damaging evolved network, which senses only the target. Watch "
    "whether it holds its aim, and how near it comes before its shots hit.",
    "hierarchical": "The run's most damaging hierarchy. A selector picks the explorer, the path "
    "follower or the shooter at each decision. Watch which it picks when an enemy appears.",
    "two_objectives": "The most damaging hierarchy of a run that did not reward exploring. Watch "
    "whether it still moves about when no enemy is in sight.",
    "monolithic": "The run's most damaging single network, which has all the senses at once. Watch "
    "whether it leaves the place where it starts, and whether it turns to an enemy.",
    "sarsa": "DRE-Bot at the end of its game, when it has had longest to learn. Watch which action "
    "has the highest value when an opponent is in sight.",
    "random": "DRE-Bot's body with every action drawn at random: the floor for its learning. The "
    "game aims its shots, so watch how often it hits without any skill.",
}
_SCRIPTS = {
    "exploration": "A script that runs along its longest wall ray that does not point backwards. "
    "It has no memory, so watch which openings it passes by.",
    "path_following": "A script that heads for the waypoint, and slows so as not to pass it. "
    "Compare its turns with the evolved network's.",
    "shooting": "A script that stands, turns to the slice that holds the target, and fires once a "
    "shot can hit. Watch how many decisions it takes to aim.",
    "deathmatch": "A script that follows the waypoint until it senses an enemy, and then stands "
    "and shoots. Watch who fires first, and how many of the stock bot's shots miss.",
    "sarsa": "A script that fires the weapon's first mode whenever it may, and else acts at "
    "random, with the same ε as DRE-Bot. Watch what it does between fights.",
}
_SMALL_STEPS = {
    "hierarchical": "The run's hierarchy with the best net score, whose three parts evolved with "
    "smaller initial weights and mutations than the paper's. Watch whether it holds its aim.",
    "monolithic": "The run's single network with the best net score, evolved with the same small "
    "steps. Watch whether it turns to an enemy.",
}


class Replay(NamedTuple):
    """One replay.

    Attributes:
        scripted: Whether the task's script plays the labelled bot's episode.
        steps: The name of its steps, if it is a fighter of the question `step_size`.
    """

    stem: str
    experiment: str
    labels: dict[str, Any]
    caption: str
    scripted: bool = False
    steps: str = ""


def gallery(study: Study) -> Iterator[Replay]:
    """Each experiment's stored bots, and then its script in the first one's place."""
    for experiment in study.experiments:
        conditions: list[dict[str, Any]] = [{}]
        if experiment in ("exploration", "path_following"):
            conditions = [{"map": study.map(name).name} for name in getattr(study, experiment).maps]
        elif experiment == "deathmatch":
            conditions = [{"controller": name} for name in study.deathmatch.controllers]
        elif experiment == "sarsa":
            conditions = [{"policy": "sarsa"}, {"policy": "random"}]
        for labels in conditions:
            bot = labels.get("controller") or labels.get("policy") or experiment
            stem = "-".join([experiment, *labels.values()])
            yield Replay(stem, experiment, labels, _LEARNERS[bot])
        yield Replay(f"script-{experiment}", experiment, conditions[0], _SCRIPTS[experiment], True)


def extended_gallery(study: Study) -> Iterator[Replay]:
    """The fighters that evolved with small steps, if the study asks the question `step_size`."""
    if "step_size" in study.extended.questions and "deathmatch" in study.experiments:
        for name in (name for name in _SMALL_STEPS if name in study.deathmatch.controllers):
            stem, labels = f"deathmatch-{name}-small-steps", {"controller": name}
            yield Replay(stem, "deathmatch", labels, _SMALL_STEPS[name], steps="small")
