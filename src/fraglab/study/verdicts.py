"""Every claim, measured and judged: the table `claims`."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

import pandas as pd

from fraglab import plan
from fraglab.experiments.sarsa import claims as sarsa
from fraglab.experiments.sarsa import validation
from fraglab.stats.comparison import holm
from fraglab.stats.evidence import Evidence, Finding, NotRun, Tables
from fraglab.stats.verdicts import MINIMUM_RUNS, Verdict, verdict
from fraglab.study import registry
from fraglab.study.registry import TABLES


def judge(tables: Tables, seed: int = 1) -> pd.DataFrame:
    """Judge every claim from a study's tables. A claim whose runs are absent is "not run"."""
    evidence = Evidence(tables, seed)
    rows = [
        row | {"single_run_share": _single_run_share(claim, row, evidence)}
        for claim in registry.claims().values()
        for row in _rows(claim, evidence)
    ]
    claims = pd.DataFrame(rows).reindex(columns=TABLES["claims"].names)
    return claims.assign(p_holm=claims.groupby("planned")["p_value"].transform(holm))


def judge_some(tables: Tables, claims: Iterable[plan.Claim], seed: int = 1) -> pd.DataFrame:
    """The estimates and verdicts of these claims alone, as a variation or a world needs them."""
    rows = [row for claim in claims for row in _rows(claim, Evidence(tables, seed))]
    return pd.DataFrame(rows).reindex(columns=TABLES["claims"].names)


def _single_run_share(claim: plan.Claim, row: dict[str, Any], evidence: Evidence) -> float:
    rule = dict(registry.marked("single_runs")).get(claim.id)
    if rule and row["verdict"] != Verdict.NOT_RUN:
        with suppress(NotRun):
            return float(
                pd.Series(rule(evidence, *[row["map"]] * claim.per_map), dtype=float).mean()
            )
    return float("nan")


def _rows(claim: plan.Claim, evidence: Evidence) -> Iterator[dict[str, Any]]:
    for map_name in _maps(claim, evidence) if claim.per_map else [""]:
        row = claim._asdict() | {"claim": claim.id, "map": map_name, "planned": claim.planned}
        arguments = []
        if claim.per_map:
            row["id"] = f"{claim.id}-{map_name}"
            arguments = [map_name]
        try:
            if claim.experiment == "sarsa" and claim.threshold is not None:
                sarsa.require_a_fight(evidence)
            finding = dict(registry.marked("measure"))[claim.id](evidence, *arguments)
        except NotRun as reason:
            yield row | {"runs": 0, "verdict": Verdict.NOT_RUN.value, "note": str(reason)}
            continue
        row |= finding._asdict() | finding.interval.columns()
        row["note"] = "; ".join(filter(None, _notes(claim, finding, evidence)))
        yield row | {"verdict": _verdict(claim, finding, evidence).value}


def _maps(claim: plan.Claim, evidence: Evidence) -> list[str]:
    """The paper's maps, then any others that the study ran."""
    runs = evidence.tables.get(f"{claim.experiment}_runs")
    return list(dict.fromkeys([*plan.PAPER_MAPS, *([] if runs is None else runs["map"])]))


def _notes(claim: plan.Claim, finding: Finding, evidence: Evidence) -> Iterator[str]:
    yield finding.note
    if finding.runs > 1 and pd.isna(finding.interval.low):
        yield "these runs leave the measure or its interval undefined"
    elif _borderline(claim, finding):
        yield "a limit is so near the threshold that another seed may tip the verdict"
    if claim.experiment == "sarsa":
        yield sarsa.capped_note(evidence.tables["sarsa_games"])


def _borderline(claim: plan.Claim, finding: Finding) -> bool:
    """Whether a limit is so near the threshold that another resampling could change the verdict.

    A bootstrap limit has a standard error of its own, of about 0.5% of the interval's width. The
    limits of the equivalence tests come from a formula, and have none.
    """
    if claim.threshold is None or finding.runs < MINIMUM_RUNS or claim.id in ("D3", "D3b"):
        return False
    _, low, high = finding.interval
    return min(abs(low - claim.threshold), abs(high - claim.threshold)) < 0.015 * (high - low)


def _verdict(claim: plan.Claim, finding: Finding, evidence: Evidence) -> Verdict:
    if claim.threshold is not None:
        return verdict(finding.interval, claim.side, claim.threshold, finding.runs)
    # A study that names its opponents' skill has calibrated nothing.
    if not (claim.calibrated and "sarsa_calibration" in evidence.tables):
        return Verdict.DESCRIBED
    failed = validation.calibration_failed(evidence.tables["sarsa_calibration"])
    return Verdict.CALIBRATION_FAILED if failed else Verdict.CALIBRATED
