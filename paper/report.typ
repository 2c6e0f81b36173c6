// The report of any study but the published one. It shows what the study has, and concludes nothing.
// fraglab.report.supplement gives it its data.

#import "template.typ": *

#show: paper.with(title: "Report of the study “" + data.name + "”")

fraglab made this report from the study's tables, and it draws no conclusion. The article is written
for the published runs and the published rules of judgement, so only a study with those gets it.
#if data.kind == "smoke" [
  *This study is a smoke test.* It shows that the workflow runs, and says nothing about the papers.
]

= What differs from the plan

#if data.changed == () [The settings are the plan's.] else {
  ruled(
    ([Setting], [This study], [The plan]),
    data.changed.map(row => row.map(cell => narrow(cell, 52mm))),
    columns: (1fr, 1fr, 1fr),
  )
}

#if not data.committed [The files of the plan have been edited since it was fixed.]
#let unplanned = data.claims.filter(row => not row.planned).map(row => row.claim).dedup()
#if unplanned != () [These claims are not as the plan has them: #unplanned.join(", ").]

= Verdicts

Each estimate has its 95% interval. A claim is replicated if the whole interval meets its rule, not
replicated if none of it does, and otherwise inconclusive. Claims that were not run are left out.

#ruled(
  ([], [Claim], [Estimate], [Rule], [Runs], [Verdict]),
  data.claims.map(row => (
    narrow(row.id, 26mm),
    [#row.statement#if row.source == "ours" [ (our question)]#if (
        row.note != none
      ) { text(fill: grey)[. Note: #row.note] }],
    row.text.full,
    if row.threshold != none [#row.side~#row.threshold],
    [#row.runs],
    badge(row),
  )),
  columns: (auto, 1fr, auto, auto, auto, auto),
  size: 8.5pt,
)

= Figures

#for entry in data.exhibits { exhibit(entry) }

#let filled = data.tables.pairs().filter(((_, rows)) => rows.len() > 1)
#if filled != () {
  set page(flipped: true)
  [= Further tables]
  [Each is a file in the study's folder `tables`. The manual's page on results explains the columns.]
  for (name, (header, ..rows)) in filled {
    heading(level: 2, raw(name))
    if rows.len() > 200 [Its #rows.len() rows are too many to print.] else {
      let wrapped(row) = row.map(cell => narrow(cell, 34mm))
      ruled(header.map(name => name.replace("_", " ")), rows.map(wrapped), size: 7pt)
    }
  }
}
