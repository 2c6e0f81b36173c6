"""Whether H1 hangs on the hypervolume's reference point: the table `reference_points`."""

from collections.abc import Iterator
from contextlib import suppress

import pandas as pd

from fraglab.experiments.deathmatch.claims import RIVALS, arm, hypervolume_gap
from fraglab.experiments.deathmatch.tables import TABLES
from fraglab.stats.evidence import Evidence, NotRun, Tables
from fraglab.stats.pareto import REFERENCE, reference_point
from fraglab.stats.verdicts import verdict

NEAR_SURVIVAL = -2.0


def reference_points(tables: Tables, seed: int = 1) -> pd.DataFrame:
    """H1 under its own reference point, and under the plan's three others."""
    evidence, rows = Evidence(tables, seed), []
    with suppress(NotRun):
        for name, point in _points(evidence):
            finding = hypervolume_gap(evidence, point)
            judged = verdict(finding.interval, ">", 0, finding.runs).value
            row = dict(zip(("damage", "survival", "exploration"), point, strict=True))
            row |= finding._asdict() | finding.interval.columns()
            rows.append({"reference": name, "verdict": judged, **row})
    return pd.DataFrame(rows, columns=TABLES["reference_points"].names)


def _points(evidence: Evidence) -> Iterator[tuple[str, list[float]]]:
    fronts = pd.concat([arm(evidence, name) for name in RIVALS])
    damage, survival, exploration = planned = reference_point(fronts)
    yield "planned", planned
    scores = fronts[list(REFERENCE)]
    yield "just below the worst", list(scores.min() - (scores.max() - scores.min()) / 10)
    still = evidence.rows("deathmatch_runs")[[f"still_{name}" for name in REFERENCE]]
    yield "standing still", list(still.mean())
    yield "two deaths", [damage, NEAR_SURVIVAL * survival / REFERENCE["test_survival"], exploration]
