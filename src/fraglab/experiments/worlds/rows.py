"""The rows that the second paper's worlds give, and the way back from them."""

import numpy as np
import pandas as pd

from fraglab.experiments.worlds.runs import FROZEN, RANDOM, SCORES
from fraglab.experiments.worlds.stages import Numbering
from fraglab.settings import Study
from fraglab.study.conditions import Arrays, Condition
from fraglab.study.rows import Chunks, Runs

GAMES = "variation_sarsa_games"


def game_rows(study: Study, stage: int, condition: Condition, runs: Runs) -> Chunks:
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
    yield (
        GAMES,
        games.assign(
            variation=games["world"].map(
                {w: numbering.name(w, stage) for w in set(games["world"])}
            ),
            stage=stage,
            policy=games["cell"].map({RANDOM: "random", FROZEN: "frozen"}).fillna("sarsa"),
            kill_death_difference=games["kills"] - games["deaths"],
            **{name.rstrip("_"): games["cell"].map(cells[name]) for name in cells.columns},
        ),
    )


def stage_games(table: pd.DataFrame, study: Study, stage: int) -> Arrays:
    """A stage's games as a draw reads them, from the table that `game_rows` filled."""
    games = table[table["stage"] == stage]
    numbering = Numbering.of(study)
    numbers = {name: numbering.number(name) for name in games["variation"].unique()}
    return {
        "world": games["variation"].map(numbers).to_numpy(np.int64),
        "cell": np.where(games["policy"] == "sarsa", 0, RANDOM),
        **{name: games[name].to_numpy(np.float32) for name in SCORES},
    }
