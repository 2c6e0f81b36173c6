#import "../numbers.typ": *

= Readings of the papers <readings>

Where a paper is silent, or disagrees with itself, the plan says how it is read. The table below is printed as it
was fixed in the third plan. R1 concerns both papers, R2 to R14 the first, and the rest the second. A _pawn_ is a
player's body, and _Bigroom_ is the empty map of the shooting task. The project's study plan adds the reasons,
and the small choices that were made as the code was written.

Four things need adding to the table. *R17 departs from the second paper:* its figure 2 sets the traces to zero
only once, and we clear them at each death, so that a new life's rewards are not credited to the last life's
actions. No world varies that, or DRE-Bot's decision period. The worlds do vary one point that the table lacks,
namely whether a grenade that is thrown at a far target can hit it. Finally, R20 is the only setting that the
workflow calibrates, but R19 and R23 were fitted to the published games too.

#ruled(
  ([], [Point], [Reading], [Also tried]),
  data.plan.readings.map(each => (
    each.id,
    each.point,
    [#each.reading #if "fitted" in each [*Fitted:* #each.fitted]],
    each.at("also_tried", default: ""),
  )),
  columns: (auto, 20mm, 1fr, 36mm),
  size: 8pt,
)

These points of the papers needed a decision. None is a charge against their conclusions.

#set list(spacing: 0.6em)
#for (paper, name) in (("van Hoorn et al.", "First paper"), ("Glavin and Madden", "Second paper")) {
  let own = data.plan.inconsistencies.filter(each => each.paper == paper)
  par[*#name.* #own.map(each => [#each.point #each.handling]).join[ ]]
}

= How the simulator differs from the game <differences>

#for each in data.plan.simplifications { par[*#each.topic.* #each.text] }

#exhibit(entry("maps"), placement: auto)

= The three plans <history>

Here the _yardsticks_ are the floors and scripts of @how-good. An _implausibility_ is a distance from the paper's
mean in standard errors, and _Holm's families_ are groups of tests whose _p_-values are adjusted together.

#for each in data.plan.history {
  par[*Plan #each.plan, of #each.date, for version #each.version.* _Known then:_ #each.known _Changes:_ #each.changes.join(" ")]
}

#let earlier(version, id) = rows("earlier_verdicts", version: version, id: id).at(0, default: none)
#let now(id) = rows("claims", id: id).at(0, default: none)
#let history(id) = (earlier("1.0.0", id), earlier("1.1.0", id), now(id))
#let moved(id) = now(id) == none or history(id).filter(row => row != none).dedup(key: row => row.verdict).len() > 1
#let cell(row) = if row == none [--] else [#row.text.full \ #badge(row + (source: if row.claim in ("H1b", "H1c") { "ours" } else { "paper" }))]
#long-table(
  [
    *Every verdict that changed, and every retired claim.* All other claims had today's verdict in each
    version that judged them. A dash marks a version without that claim.
  ],
  ruled(
    ([], [Claim, as last worded], [Version 1.0.0], [Version 1.1.0], [Now]),
    rows("earlier_verdicts", version: "1.1.0").filter(row => moved(row.id)).map(row => (
      row.claim,
      on-map(if now(row.id) == none { row } else { now(row.id) }),
      ..history(row.id).map(cell),
    )),
    columns: (auto, 1fr, auto, auto, auto),
    size: 8pt,
  ),
)
