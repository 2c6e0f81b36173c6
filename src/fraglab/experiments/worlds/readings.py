"""The open readings of a paper, whose values make up its worlds."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from fraglab.settings import Study
from fraglab.settings.worlds import Paper
from fraglab.study.variants import value_label

# Random play learns nothing, so it cannot tell the values of these settings apart.
_OF_LEARNERS = ("alpha", "epsilon", "first_tie", "mode_ends_episode", "running_reward")


class Reading(NamedTuple):
    """A point that a paper leaves open.

    Attributes:
        name: Its column in the table `worlds`.
        point: The point in words.
        values: The settings behind each of its values, by the value's label.
    """

    name: str
    point: str
    values: Mapping[str, Mapping[str, Any]]
    learners_only: bool = False

    @property
    def words(self) -> str:
        """The point with its values, as in "Enemy slices: 20 or 12"."""
        return f"{self.point}: {' or '.join(self.values)}"


def readings(study: Study, paper: Paper) -> list[Reading]:
    """The chosen readings of the plan, and then the user's own."""
    section = getattr(study.extended, paper)
    own = (
        Reading(
            key,
            key,
            {value_label(study, key, value): {key: value} for value in values},
            key.removeprefix("sarsa.") in _OF_LEARNERS,
        )
        for key, values in section.readings.items()
    )
    return [*(_with_whole_skills(Reading(**each)) for each in section.planned()), *own]


def _with_whole_skills(reading: Reading) -> Reading:
    """A world that names its opponents' skill has that very level, whatever the study's offset."""
    values = {
        label: {**changes, "sarsa.skill_offset": 0}
        if "sarsa.opponent_skill" in changes
        else changes
        for label, changes in reading.values.items()
    }
    return reading._replace(values=values)
