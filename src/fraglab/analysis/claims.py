"""Every claim of the plan, measured and judged: the table `claims`."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import pandas as pd

from fraglab.analysis import fronts, navigation, plan, sarsa, validation
from fraglab.analysis.finding import Evidence, Finding, NotRun, Tables
from fraglab.analysis.names import MINIMUM_RUNS, Verdict
from fraglab.analysis.stats import holm, verdict
from fraglab.columns import TABLES

# A measure takes the evidence and, if its claim is judged per map, the map's name.
MEASURES: dict[str, Callable[..., Finding]] = {
    "E1": navigation.forget_effect,
    "E2": navigation.local_coverage,
    "E3": partial(navigation.best_fifth, score="test_coverage"),
    "E4": partial(navigation.best_fifth, score="test_wall_hits"),
    "E5": navigation.learning_speed_gap,
    "E6": navigation.fitness_gap,
    "E7": navigation.unreachable_part,
    "P1": navigation.early_path_gain,
    "S1": fronts.accuracy_trade_off,
    "S2": fronts.training_front_size,
    "S3": fronts.noise_effect,
    "S4": fronts.style_gap,
    "H1": fronts.hypervolume_gap,
    "H2": fronts.dominated_share,
    "H3": fronts.monolithic_roaming,
    "H4": fronts.survival_trade_off,
    "H5": fronts.exploration_trade_off,
    "H6": fronts.two_objective_roaming,
    "H7": fronts.firefights_won,
    "D1": partial(sarsa.learning_gain, score=sarsa.KILLS),
    "D2": partial(sarsa.learning_gain, score=sarsa.REWARD),
    "D3": sarsa.largest_cell_gap,
    "D4": sarsa.reward_follows_kills,
    "D5": sarsa.run_correlation,
    "D6": sarsa.random_play,
}


def judge(tables: Tables, seed: int = 1) -> pd.DataFrame:
    """Judge every claim from a study's tables. A claim whose runs are absent is "not run"."""
    evidence = Evidence(tables, seed)
    rows = [row for claim in plan.claims().values() for row in _rows(claim, evidence)]
    claims = pd.DataFrame(rows).reindex(columns=TABLES["claims"].names)
    return claims.assign(p_holm=holm(claims["p_value"]))


def _rows(claim: plan.Claim, evidence: Evidence) -> Iterator[dict[str, Any]]:
    for map_name in _maps(claim, evidence) if claim.per_map else [""]:
        row = claim._asdict() | {"claim": claim.id, "map": map_name}
        arguments = []
        if claim.per_map:
            row["id"] = f"{claim.id}-{map_name}"
            arguments = [map_name]
        try:
            finding = MEASURES[claim.id](evidence, *arguments)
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
    """A bootstrap limit has a standard error of its own, of about 1% of the interval's width."""
    if claim.threshold is None or finding.runs < MINIMUM_RUNS or finding.note:
        return False
    _, low, high = finding.interval
    return min(abs(low - claim.threshold), abs(high - claim.threshold)) < 0.02 * (high - low)


def _verdict(claim: plan.Claim, finding: Finding, evidence: Evidence) -> Verdict:
    if claim.threshold is not None:
        return verdict(finding.interval, claim.side, claim.threshold, finding.runs)
    # A study that names its opponents' skill has calibrated nothing.
    if not (claim.calibrated and "sarsa_calibration" in evidence.tables):
        return Verdict.DESCRIBED
    failed = validation.calibration_failed(evidence.tables["sarsa_calibration"])
    return Verdict.CALIBRATION_FAILED if failed else Verdict.CALIBRATED
