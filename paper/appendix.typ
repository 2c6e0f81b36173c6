#import "findings.typ": *

#counter(heading).update(0)
#set heading(numbering: "A.1", supplement: [Appendix])

#align(center, text(size: 16pt, weight: "bold")[Appendix])

= The papers' figures and tables <papers>

Each is made again from our runs or definitions, and has the number that it has in its paper. We never
saw the first paper's figures, so ours follow what its text says of them.

#for entry in data.exhibits.filter(entry => entry.label != "").sorted(key: entry => (
  not entry.name.starts-with("vanhoorn"), entry.kind, int(entry.name.split("_").last()),
)) { exhibit(entry) }

#pagebreak(weak: true)
= Every claim in turn <every-claim>

== Does anything learn?

A failed replication means little if the simulator is simply broken, so we first ask for what must
hold in any working one: evolved bots should beat their first generation, the three parts should beat a bot
that stands still, and a stock bot should beat one that is two skills below it.
#let doubtful = data.learning_checks.filter(row => row.outcome != "better")
#if doubtful.len() == 0 [
  All #data.learning_checks.len() comparisons come out that way, with intervals that exclude zero
  (@learning).
] else if doubtful.all(row => row.outcome == "too few runs") [
  This study has too few runs to judge #doubtful.len() of the #data.learning_checks.len()
  comparisons (@learning).
] else [
  *Of the #data.learning_checks.len() comparisons, #doubtful.len() #if doubtful.len() == 1 [does] else [do]
  not come out that way* (@learning), so what rests on those needs caution.
]

#long-table(
  [
    *The bots learn, or not.* Mean scores on test episodes, and their difference within a run with
    its 95% interval. Stock bots are scored in duels with each other.
  ],
  ruled(
    ([Who], [Against], [Score], [Own], [Other], [Difference], [Outcome]),
    data.learning_checks.map(row => (
      row.subject,
      row.baseline,
      row.score,
      row.text.first,
      row.text.second,
      row.text.full,
      row.outcome,
    )),
    size: 8.5pt,
  ),
) <learning>

#include "results.typ"

#place.flush()

= The measures <measures>

#figure(
  block(breakable: false, ruled(
    ([Experiment], [Conditions], [Runs], [Budget of a run]),
    data.plan.design.runs.map(row => (row.experiment, row.conditions, [#row.runs], row.budget)),
    columns: (auto, 1fr, auto, 1fr),
  )),
  kind: table,
  caption: [
    *The planned runs,* at the papers' own budgets.
    #if data.standing != "full" [This study departs from them; see @deviations.]
  ],
) <runs>

#for entry in data.plan.design.definitions + data.plan.amendment.definitions {
  par[*#entry.term.* #entry.text]
}

#let single(id) = data.plan.amendment.single_runs.find(rule => rule.id == id)
#ruled(
  ([], [Measure], [Holds if], [In the paper], [A single run shows it if]),
  data.measures.map(claim => (
    claim.id,
    claim.measure,
    if claim.threshold != none [#claim.side~#claim.threshold] else [],
    claim.published,
    if single(claim.id) != none { single(claim.id).shows },
  )),
  columns: (auto, 3fr, auto, 24mm, 2fr),
  size: 8pt,
)

#ruled(
  ([Verdict], [Given when]),
  data.plan.design.verdicts.pairs().map(((verdict, meaning)) => (badge(verdict), meaning)),
  columns: (auto, 1fr),
  size: 8.5pt,
)

#let first(id) = data.first_verdicts.find(row => row.id == id)
#let wins(p) = if p == none [] else if 0.99 < p and p < 1 [>~0.99] else { fixed(p, 2) }
#long-table(
  [
    *Runs and tests, and the estimates of version 1.0.0.* Runs are per condition. For a comparison, _p_
    is that of no difference, and for D3 and D3b that of a difference as large as the margin. It is
    Holm-adjusted, and decides no verdict. “Wins” is the probability that a run of the first side scores
    above one of the second.
  ],
  ruled(
    ([Claim], [Runs], [_p_], [Wins], [Estimate in 1.0.0]),
    data.claims.filter(row => row.verdict != "not run").map(row => (
      narrow(row.id, 40mm),
      [#row.runs],
      p-value(row.p_holm),
      wins(row.superiority),
      if first(row.id) != none { first(row.id).text.full },
    )),
    size: 8.5pt,
  ),
)

= How the simulator differs from the game <differences>

#list(..data.simplifications.map(entry => [*#entry.topic.* #entry.text]))

#feature("maps", placement: none)

= Readings of the papers <readings>

#data.plan.design.status #data.plan.amendment.status

Where a paper is silent or contradicts itself, the plan says how it is read. The last column is a
variation that can be run in its place.

#ruled(
  ([], [Point], [Reading], [Variation]),
  data.plan.readings.map(entry => (
    entry.id,
    entry.point,
    entry.reading,
    entry.at("variation", default: ""),
  )),
  columns: (auto, 24mm, 1fr, 24mm),
  size: 8.5pt,
)

The second plan changed these readings. Each earlier one is still a setting's value.

#ruled(
  ([], [In the first plan], [Why it was changed]),
  data.plan.readings.filter(entry => "before" in entry).map(entry => (
    entry.id,
    entry.before,
    entry.why,
  )),
  columns: (auto, 50mm, 1fr),
  size: 8.5pt,
)

= Where the papers disagree with themselves

Rebuilding an experiment from its description turns up points that a reader would pass over. None
of these is a charge against the papers' conclusions, but each needed a decision.

#for paper in data.plan.inconsistencies.map(entry => entry.paper).dedup() {
  block(sticky: true, emph(paper))
  list(
    ..data.plan.inconsistencies.filter(entry => entry.paper == paper).map(entry => [
      #entry.point #entry.handling
    ]),
  )
}

= Deviations from the plan <deviations>

#list(..data.plan.deviations.map(entry => [*#entry.point.* #entry.change #entry.reason]))

#if data.standing != "full" [
  This study also changes #counted(data.changed.len(), "setting") of the plan:

  #ruled(
    ([Setting], [Here], [In the plan]),
    data.settings.filter(setting => setting.key in data.changed).map(setting => (
      raw(setting.key),
      setting.value,
      data.changed.at(setting.key),
    )),
    columns: (auto, 1fr, 1fr),
  )
]

= Settings <settings>

A setting's planned value comes from a _paper_, from the _game_, is a choice of _ours_, or is
_calibrated_. The id beside its origin is that of a reading in @readings.
#if data.standing != "full" [Values that this study has changed are bold.]

#let section-of(setting) = if "." in setting.key { setting.key.split(".").first() } else { "study" }
#let setting-row(setting) = (
  raw(setting.key.split(".").last()),
  [#if setting.key in data.changed { strong(setting.value) } else { setting.value } #setting.unit],
  [#setting.origin #setting.reading],
  setting.description.replace("`", ""),
)
#ruled(
  ([Setting], [Value], [Origin], [Meaning]),
  data.settings.map(section-of).dedup().filter(name => name != "extended").map(name => (
    subheading(4, name),
    ..data.settings.filter(setting => section-of(setting) == name).map(setting-row),
  )),
  columns: (auto, 33mm, auto, 1fr),
  size: 8.5pt,
)

= Further figures

#context {
  let featured = query(<featured>).map(mark => mark.value)
  for entry in data.exhibits.filter(entry => entry.label == "" and entry.name not in featured) {
    exhibit(entry)
  }
}
