#import "/findings.typ": *

#let sweep = data.sweep
#let whose(row) = (row.experiment, row.subject, row.score)
#let score-name(row) = row.score.replace("test_", "").replace("_", " ")

== The sweep <sweep-results>

This study also varies #listed(sweep.axes.map(raw)), in #counted(sweep.cells, "cell")#see("sweep").
No verdict rests on these runs. @sweep-variance says how much each setting matters.

#feature("sweep")

#long-table(
  [
    *What the variance of each score comes from.* The first share counts the variance between all
    runs, and the second only that between the cells' means. With few runs a cell, chance alone
    gives a setting some share.
  ],
  ruled(
    ([Bots], [Score], [Source], [Of all runs], [Of the cells]),
    sweep.variance.map(row => (
      narrow(row.subject, 45mm),
      score-name(row),
      row.source,
      percent(row.share),
      if row.share_between_cells == none [] else { percent(row.share_between_cells) },
    )),
    size: 8.5pt,
  ),
) <sweep-variance>

#if sweep.summary.len() <= 200 {
  long-table(
    [*The cells of the sweep:* means over runs, with 95% intervals.],
    ruled(
      ([Bots], [Score], [Cell], [Mean], [Runs]),
      sweep.summary.map(whose).dedup().map(key => sweep.summary.filter(row => whose(row) == key)).flatten().map(row => (
        narrow(row.subject, 35mm),
        score-name(row),
        sweep.axes.map(axis => [#axis = #row.at(axis)]).join[, ],
        row.text.full,
        [#row.runs],
      )),
      columns: (auto, auto, 1fr, auto, auto),
      size: 8.5pt,
    ),
  )
} else [The table `sweep_summary` has each cell's means, which are too many to print.]
