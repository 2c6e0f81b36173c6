"""What one run of exploration must show to look like the paper's. The rules are the plan's."""

import numpy as np
import pandas as pd

from fraglab.experiments.exploration.claims import BOTH_LOOPS, GLOBAL, LOCAL, explorers
from fraglab.plan import PAPER_MAPS, threshold
from fraglab.stats.evidence import Evidence
from fraglab.study.learning import early_shares
from fraglab.study.roles import in_pairs, single_runs


@single_runs("E1")
def slow_forgetting_covers_more(evidence: Evidence, map_name: str) -> np.ndarray:
    slow, fast = (explorers(evidence, map_name, f)["test_coverage"] for f in (GLOBAL, LOCAL))
    return np.greater(*in_pairs(slow, fast))


@single_runs("E2")
def stays_local(evidence: Evidence, map_name: str) -> pd.Series:
    return explorers(evidence, map_name, LOCAL)["test_coverage"] < BOTH_LOOPS


@single_runs("E3")
def covers_the_map(evidence: Evidence, map_name: str) -> pd.Series:
    return explorers(evidence, map_name)["test_coverage"] > BOTH_LOOPS


@single_runs("E4")
def avoids_walls(evidence: Evidence, map_name: str) -> pd.Series:
    return explorers(evidence, map_name)["test_wall_hits"] < threshold("E4")


@single_runs("E5")
@single_runs("E5b")
def learns_more_slowly_on_trite(evidence: Evidence) -> np.ndarray:
    small, large = (
        pd.Series(early_shares(evidence, "exploration_curves", map=name, forget=GLOBAL))
        for name in PAPER_MAPS
    )
    return np.greater(*in_pairs(small, large))


@single_runs("E6")
def ends_lower_on_trite(evidence: Evidence) -> np.ndarray:
    best = []
    for name in PAPER_MAPS:
        stops = explorers(evidence, name)[["run", "generations"]]
        curves = evidence.rows("exploration_curves", map=name, forget=GLOBAL)
        at_stop = stops.merge(
            curves, left_on=["run", "generations"], right_on=["run", "generation"]
        )
        best.append(at_stop.set_index("run")["best_train_fitness"])
    return np.greater(*in_pairs(*best))


@single_runs("E7")
def unreachable_nodes_explain_the_gap(evidence: Evidence) -> pd.Series:
    gap, reachable_gap = (
        np.subtract(*in_pairs(*(explorers(evidence, name)[score] for name in PAPER_MAPS)))
        for score in ("test_fitness", "test_reachable_fitness")
    )
    return pd.Series((gap > 0) & (gap - reachable_gap > gap / 2))
