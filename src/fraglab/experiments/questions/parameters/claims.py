"""The policies' agreement, the effects of gamma and lambda, and the flat learner's lead."""

from collections.abc import Iterator

from fraglab.experiments.questions.contrasts import Contrast, Estimate, games_by_change, grid_means
from fraglab.stats.evidence import Evidence
from fraglab.study.roles import answer

AGREEMENT = Contrast(
    "agreement", "Agreement within a cell minus that between cells", "share of decisions"
)
FLAT_LEAD = Contrast(
    "flat_lead", "One learner with a shared trace, minus the three", "kills per life"
)
GAMMA_EFFECT = Contrast("gamma_effect", "Highest γ minus the lowest", "kills per life")
LAMBDA_EFFECT = Contrast(
    "lambda_effect", "Highest λ minus the lowest, for γ above 0", "kills per life"
)


@answer
def agreement(evidence: Evidence) -> Iterator[Estimate]:
    pairs = evidence.tables.get("question_agreement")
    if pairs is not None:
        for mode, rows in pairs.dropna().groupby("mode", sort=False):
            finding = evidence.difference(rows["within"], rows["between"], paired=True)
            yield AGREEMENT(finding, case=str(mode))


@answer
def parameter_effects(evidence: Evidence) -> Iterator[Estimate]:
    for parameter, effect in (("gamma", GAMMA_EFFECT), ("lambda", LAMBDA_EFFECT)):
        for name, games in games_by_change(evidence).items():
            cells = games[games["gamma"] > 0] if parameter == "lambda" else games
            levels = cells[parameter]
            if levels.nunique() > 1:
                high, low = (grid_means(cells[levels == at]) for at in (levels.max(), levels.min()))
                yield effect(evidence.difference(high, low, paired=True), case=name)


@answer
def flat_learner(evidence: Evidence) -> Iterator[Estimate]:
    (flat,), (three,) = (
        games_by_change(evidence, changed=each).values() for each in ("learner", "nothing")
    )
    yield FLAT_LEAD(evidence.difference(grid_means(flat), grid_means(three)))
