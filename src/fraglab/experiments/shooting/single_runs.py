"""What one run of shooting must show to look like the paper's. The rules are the plan's."""

import pandas as pd

from fraglab.stats.evidence import Evidence
from fraglab.study.roles import single_runs


@single_runs("S1")
def has_a_front(evidence: Evidence) -> pd.Series:
    return evidence.rows("shooting_runs")["train_front_size"] >= 2


@single_runs("S3", noisy="noisy_front_size")
@single_runs("S3b", noisy="train_front_size")
def grows_with_less_noise(evidence: Evidence, noisy: str) -> pd.Series:
    runs = evidence.rows("shooting_runs")
    return runs["steady_front_size"] > runs[noisy]
