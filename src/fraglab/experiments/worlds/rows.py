"""The rows that the worlds give to the tables `variation_TABLE`, and the way back from them."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from fraglab.experiments.worlds import design
from fraglab.experiments.worlds.columns import KEPT
from fraglab.experiments.worlds.playing import RANDOM, SCORES
from fraglab.experiments.worlds.stages import Numbering, stages
from fraglab.settings import Study
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.learning import EARLY, LATE
from fraglab.study.rows import Chunks, Runs
from fraglab.study.variants import Variant, variant_rows

GAMES = "variation_sarsa_games"


def world_rows(study: Study, read: Callable[[Condition], Runs]) -> Chunks:
    """What the claims read of every world's runs."""
    for world in design.worlds(study):
        yield from design_rows(world, read)
    for stage, conditions in stages(study).items():
        for condition in conditions:
            yield GAMES, game_rows(study, stage, condition, read(condition))


def design_rows(world: design.World, read: Callable[[Condition], Runs]) -> Chunks:
    """The rows and columns that are kept of one of the first paper's worlds."""
    variant = Variant({"variation": world.name}, world.conditions)
    for name, rows in variant_rows("variation", [variant], read):
        if (kept := KEPT.get(name.removeprefix("variation_"))) and isinstance(rows, pd.DataFrame):
            wanted = (
                rows[rows["generation"].isin([0, EARLY, LATE])] if "generation" in kept else rows
            )
            yield name, wanted[["variation", *kept]]


def game_rows(study: Study, stage: int, condition: Condition, runs: Runs) -> pd.DataFrame:
    """One row for each game of these runs of a stage."""
    played = dict(runs)
    first = next(iter(played.values()))
    games = pd.DataFrame({n: np.concatenate([each[n] for each in played.values()]) for n in first})
    games = games.astype({"kills": int, "deaths": int, "capped": bool})
    if stage == 3:
        games["run"] = np.repeat(list(played), [len(each["cell"]) for each in played.values()])
    else:
        games["run"] = games.groupby(["world", "cell"]).cumcount()
    cells = pd.DataFrame(condition.parameters.get("cells", []), columns=["gamma", "lambda_"])
    numbering = Numbering.of(study)
    return games.assign(
        variation=games["world"].map({w: numbering.name(w, stage) for w in set(games["world"])}),
        stage=stage,
        policy=np.where(games["cell"] == RANDOM, "random", "sarsa"),
        kill_death_difference=games["kills"] - games["deaths"],
        **{name.rstrip("_"): games["cell"].map(cells[name]) for name in cells.columns},
    )


def stage_games(table: pd.DataFrame, study: Study, stage: int) -> Arrays:
    """A stage's games as a draw reads them, from the table that `game_rows` filled."""
    games = table[table["stage"] == stage]
    numbering = Numbering.of(study)
    numbers = {name: numbering.number(name) for name in games["variation"].unique()}
    return {
        "world": games["variation"].map(numbers).to_numpy(np.int64),
        "cell": np.where(games["policy"] == "random", RANDOM, 0),
        **{name: games[name].to_numpy(np.float32) for name in SCORES},
    }
