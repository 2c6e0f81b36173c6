"""A study: everything that decides which runs are made."""

from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, Field, field_validator

from fraglab.maps import Map, load_map
from fraglab.settings.extended import Extended
from fraglab.settings.fields import Section, setting
from fraglab.settings.sections import (
    Deathmatch,
    Evolution,
    Exploration,
    Game,
    PathFollowing,
    Sarsa,
    Shooting,
    SkillLadder,
)
from fraglab.settings.worlds import Paper
from fraglab.yaml_input.values import Distinct, Keyword, Many, Name, Whole

ExperimentName = Literal["exploration", "path_following", "shooting", "deathmatch", "sarsa"]
EXPERIMENTS: tuple[ExperimentName, ...] = get_args(ExperimentName)


class Study(Section):
    """The study as a whole."""

    name: Name = setting(
        "full", "The folder under `results/`; in a file, the default is its stem", origin="ours"
    )
    seed: Whole = setting(1, "Every run's seed is derived from this one", origin="ours", ge=0)
    experiments: Distinct[Keyword[ExperimentName]] = setting(
        EXPERIMENTS, "The experiments to run", origin="paper", min_length=1
    )
    game: Game = Field(default_factory=Game)
    evolution: Evolution = Field(default_factory=Evolution)
    exploration: Exploration = Field(default_factory=Exploration)
    path_following: PathFollowing = Field(default_factory=PathFollowing)
    shooting: Shooting = Field(default_factory=Shooting)
    deathmatch: Deathmatch = Field(default_factory=Deathmatch)
    sarsa: Sarsa = Field(default_factory=Sarsa)
    skill_ladder: SkillLadder = Field(default_factory=SkillLadder)
    extended: Extended = Field(default_factory=Extended)
    sweep: Annotated[dict[str, Many[Any]], BeforeValidator(lambda axes: axes or {})] = setting(
        {}, "Settings to run in every combination, as in `{sarsa.alpha: [0.1, 0.2]}`", origin="ours"
    )

    @field_validator("name")
    @classmethod
    def _not_the_reference(cls, name: str) -> str:
        if name.casefold().rstrip(". ") == "published":
            raise ValueError("`published` holds the reference results; choose another name")
        return name

    @field_validator("experiments")
    @classmethod
    def _in_the_papers_order(cls, chosen: tuple[ExperimentName, ...]) -> tuple[ExperimentName, ...]:
        return tuple(name for name in EXPERIMENTS if name in chosen)

    def has_worlds(self, paper: Paper) -> bool:
        """Whether it asks for a paper's worlds, and runs any of that paper's experiments."""
        ran = ((name == "sarsa") == (paper == "glavin") for name in self.experiments)
        return paper in self.extended.worlds and any(ran)

    def map(self, reference: str) -> Map:
        """Load a map that this study names, with `game.unreachable_nodes` applied."""
        map_ = load_map(reference)
        unreachable = self.game.unreachable_nodes.get(map_.name, map_.unreachable_nodes)
        return map_.model_copy(update={"unreachable_nodes": unreachable})
