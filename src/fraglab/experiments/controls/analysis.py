"""The positive controls beside the evolved champions: the table `controls`."""

import pandas as pd

from fraglab.stats.evidence import Tables
from fraglab.stats.intervals import mean_interval
from fraglab.stats.pareto import best_members
from fraglab.study.registry import TABLES

# Each experiment's control, and the scores that it is compared on. Runs are ranked by the first.
_CONTROLS = {
    "exploration": ("scripted tour", ("fitness", "coverage", "wall_hits")),
    "path_following": ("scripted path follower", ("fitness", "items")),
    "shooting": ("constructed shooter", ("damage", "hit_ratio")),
}


def controls(tables: Tables, seed: int = 1) -> pd.DataFrame:
    """Each control's mean test scores, with those of the evolved champions on the same task."""
    played = tables.get("control_runs", pd.DataFrame(columns=["experiment", "map"]))
    rows = []
    for (experiment, map_name), runs in played.groupby(["experiment", "map"], sort=False):
        control, scores = _CONTROLS[str(experiment)]
        champions = _champions(tables, str(experiment), str(map_name))
        best = champions.iloc[champions[f"select_{scores[0]}"].argmax()]
        for score in scores:
            column = f"test_{score}"
            own = (*mean_interval(runs[column], seed), len(runs))
            evolved = (champions[column].mean(), best[column])
            rows.append((control, experiment, map_name, score, *own, *evolved))
    return pd.DataFrame(rows, columns=TABLES["controls"].names)


def _champions(tables: Tables, experiment: str, map_name: str) -> pd.DataFrame:
    if experiment == "shooting":
        return best_members(tables["shooting_fronts"], "damage")
    runs = tables[f"{experiment}_runs"]
    runs = runs[runs["map"] == map_name]
    return runs[runs["forget"] == runs["forget"].max()] if "forget" in runs else runs
