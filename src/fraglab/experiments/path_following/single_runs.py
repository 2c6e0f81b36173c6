"""What one run of path following must show to look like the paper's. The rule is the plan's."""

import numpy as np

from fraglab.plan import threshold
from fraglab.stats.evidence import Evidence
from fraglab.study.learning import early_shares
from fraglab.study.roles import single_runs


@single_runs("P1")
@single_runs("P1b")
def learns_quickly(evidence: Evidence, map_name: str) -> np.ndarray:
    shares = early_shares(evidence, "path_following_curves", map=map_name)
    return np.asarray(shares > threshold("P1"))
