// The supplement. `fraglab supplement FOLDER` compiles it with that study's tables and figures.

#import "findings.typ": *

#let tally = listed(
  data.plan.design.verdicts.keys().filter(verdict => verdict in verdict-colours).map(verdict => {
    let n = with-verdict(verdict).len()
    [#if n == 0 [none is] else if n == 1 [1 is] else [#n are] #verdict]
  }),
)
#let total(id) = rows-of(id).first().text.full
#let misses = data.validation.filter(row => row.outcome in ("higher", "lower"))
#let statistic-name(row) = {
  let who = if row.policy == "random" [random play's] else [the learners']
  let what = if row.statistic == "mean" [
    mean #if row.score == "total_reward" [total reward] else [kills minus deaths]
  ] else if row.statistic == "deviation" [standard deviation of kills minus deaths] else [
    share of games near random play
  ]
  [#who #what]
}

#show: paper.with(
  title: "Do two studies of learning shooter bots replicate?",
  subtitle: [
    An independent replication of van Hoorn, Togelius and Schmidhuber (2009) \
    and of Glavin and Madden (2012)
  ],
  abstract: [
    Two papers taught bots to play _Unreal Tournament 2004_, one by evolving a hierarchy of neural
    networks and one with three Sarsa(λ) learners. The game is slow to experiment with, and their
    conclusions rest on one or two runs. We repeat their experiments many times over on a fast
    simulator that is a stand-in for the game, and judge each claim by a rule fixed beforehand.
    #if judged.len() == 0 [This study is too small to judge any of them.] else [
      Of #counted(judged.len(), "claim") judged, #tally.
    ]
    #by-verdict(
      "H1",
      [The hierarchical controller beats the monolithic one.],
      [The hierarchical controller does not beat the monolithic one.],
      [Whether the hierarchical controller beats the monolithic one stays open.],
    )
    #by-verdict(
      "H2",
      [Its fronts dominate nearly every monolithic controller.],
      [Its fronts dominate #percent(rows-of("H2").first().estimate) of the monolithic controllers,
        where the paper found all of them dominated.],
      none,
    )
    #by-verdict(
      "D1",
      [Sarsa(λ) beats random play, by #total("D1") in kills minus deaths.],
      [Sarsa(λ) does not beat random play: its gain in kills minus deaths is #total("D1").],
      [Whether Sarsa(λ) beats random play stays open.],
    )
    #by-verdict(
      "D3",
      if cells-differ [
        Its results vary with γ and λ, by up to #total("D3"), but that is within the margin that we
        had set for “insensitive”.
      ] else [Its results are insensitive to γ and λ.],
      [Its results depend on γ and λ, where the paper saw no pattern.],
      [We can neither confirm nor rule out that its results are insensitive to γ and λ.],
    )
    #if misses.len() > 0 [
      Our games differ from the second paper's in #misses.len() of the #data.validation.len()
      statistics that we compare.
    ]
    Because the simulator is a stand-in, directions and patterns can be compared with the papers,
    and absolute scores cannot.
  ],
)

= Introduction

Van Hoorn, Togelius and Schmidhuber @vanhoorn2009 evolved three recurrent networks to explore, to
follow paths and to shoot, froze them, and evolved a fourth to switch between them. This hierarchy
outplayed a single network evolved for the whole game, and they left a statistical test of that
to future work. Glavin and Madden @glavin2012 split a bot's play into three modes, each with its
own tabular Sarsa(λ) learner. Their DRE-Bot beat random play, and seemed not to care about the
discount γ or the trace decay λ; they called their two runs preliminary.

Both papers thus ask for more runs. We found the code of neither, and the game cannot be
redistributed, so we rebuilt the experiments from the papers' descriptions on a simulator of our
own. The original authors had no part in this. A failure to replicate here is a fact about the
claim in our stand-in, and need not mean that the paper erred about its game.

@verdicts gives the outcome, and @claims draws it. Each claim has a measure, a 95% interval over runs and
a threshold. It is _replicated_ if the whole interval lies on the claim's side of the threshold,
_not replicated_ if all of it lies on the other, and otherwise _inconclusive_.

#for (name, rows) in (
  first: judged.filter(row => row.experiment in study.experiments and row.experiment != "sarsa"),
  second: judged.filter(row => row.experiment == "sarsa"),
) {
  let those(verdict) = rows.filter(row => row.verdict == verdict)
  if rows.len() > 0 [
    Of the #name paper's #counted(rows.len(), "judged claim") we replicate
    #those("replicated").len().
  ]
  for verdict in ("not replicated", "inconclusive").filter(verdict => those(verdict).len() > 0) [
    #claim-names(those(verdict))
    #if those(verdict).dedup(key: row => row.claim).len() == 1 [is] else [are] #verdict.
  ]
}

#let titles = data.experiments.filter(each => data.claims.any(row => row.experiment == each.name))
#let wins(p) = if p == none [] else if 0.99 < p and p < 1 [>~0.99] else { fixed(p, 2) }
#let verdict-row(row) = (
  ..if row.id == rows-of(row.claim).first().id {
    (row.claim, row.statement).map(table.cell.with(rowspan: rows-of(row.claim).len()))
  },
  if row.map != none { text(fill: grey, narrow(map-title(row.map), 20mm)) },
  if row.verdict == "not run" [] else { row.text.full },
  if row.threshold == none [] else [#row.side~#row.threshold],
  if row.runs == 0 [] else [#row.runs],
  p-value(row.p_holm),
  wins(row.superiority),
  badge(row.verdict),
)
#figure(
  ruled(
    ([], [Claim], [Map], [Estimate], [Holds if], [Runs], [_p_], [Wins], [Verdict]),
    titles.map(((name, title, ..)) => (
      subheading(9, title),
      ..data.claims.filter(row => row.experiment == name).map(verdict-row),
    )),
    columns: (auto, 1fr, ..(auto,) * 7),
    size: 8.5pt,
  ),
  kind: table,
  placement: if data.claims.len() < 36 { auto },
  caption: [
    *The verdicts.* Claims E, P, S and H are from van Hoorn et al., and D from Glavin and Madden,
    all in our words; @measures defines each measure. Brackets are 95% intervals. Runs are per
    condition. For comparisons, _p_ is Holm-adjusted, and “wins” is the probability that a run of
    the first side scores above one of the second.
  ],
) <verdicts>

= The simulator

The simulator is one flat floor seen from above. Pawns run with ground friction, slide along walls, block each
other, jump, dodge and are knocked back. Weapons, pickups and the game's own bot at its eight
skills follow the game's public scripts @ut2004scripts, and the bots' senses follow GameBots and
Pogamut @pogamut. The maps are drawn from published measurements of TrainingDay and of Trite's
ground floor, with the game's own navigation points and links#see("maps"). No asset of the game is used. The engine's movement, collision and sight
code is not public, so there we have only its constants and a reimplementation of an earlier engine. The stand-in differs from the
game in these ways:

#list(..data.simplifications.map(entry => [*#entry.topic.* #entry.text]))

#feature("maps")

#if data.validation.len() > 0 [
  == How near it comes to the published games <nearness>

  Only the second paper prints its scores, for 5 games of random play and 32 learning games. One
  setting, the opponents' skill, is calibrated on the first row of @nearness-table. The other rows
  test the simulator#see("validation").
  #if misses.len() == 0 [None of the differences can be told from chance.] else [
    It misses #listed(misses.map(row => [#statistic-name(row) (ours is #row.outcome)])).
    We moved no setting to close these gaps.
  ]

  #figure(
    ruled(
      ([Statistic], [Ours], [The paper's], [Ours is], [Implausibility]),
      data.validation.zip(data.published_statistics).map(((row, theirs)) => (
        statistic-name(row),
        row.text.full,
        theirs.text.full,
        row.outcome,
        if row.implausibility == none [] else { fixed(row.implausibility, 1) },
      )),
      size: 8.5pt,
    ),
    kind: table,
    caption: [
      *Our games beside the published ones,* with 95% intervals. Ours is higher or lower if the
      interval of the difference excludes zero.
      #data.plan.amendment.definitions.map(entry => [_#entry.term._ #entry.text]).join[ ]
    ],
  ) <nearness-table>

  #feature("validation")
]

= Method

#data.plan.design.status

#data.plan.amendment.status It changes
#data.plan.readings.filter(entry => "before" in entry).len() readings, which this study follows. It
also adds analyses and an ensemble of worlds, which this supplement does not report.

The plan has three parts: how each point that the papers leave open is read
(@readings), which runs are made (@runs), and how each claim is judged (@measures). Every setting
is in @settings with its origin. Only one is calibrated against a published result:
the skill of DRE-Bot's opponents, which the paper does not give.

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

#for entry in data.plan.design.definitions {
  show "expanded percentile interval": name => [#name @hesterberg2015]
  par[*#entry.term.* #entry.text]
}

== Does anything learn?

A failed replication means little if the simulator is simply broken, so we first ask for what must
hold in any working one: evolved explorers, path followers and shooters should beat their first generation and a bot that stands
still, and a stock bot should beat one that is two skills below it.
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

= Results

#include "results.typ"

#place.flush()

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

= Threats to validity

*The simulator is not the game.* It has one floor, no network delay and no vertical aim, and its
opponents are our reading of the game's scripts. We could not run the game to compare. Any verdict
may be owed to such a difference, a replicated one as much as a failed one.

*The papers leave much unsaid.* Each of the #data.plan.readings.len() readings could be wrong. The
extended study (`./run snakemake extended`) changes
#data.plan.readings.filter(entry => "variation" in entry).len() of them, one at a time, and reports
which verdicts survive. It does not try them in combination.

#if misses.len() > 0 [
  *The simulator misses some of the published games' statistics* (@nearness). The sizes of DRE-Bot's
  effects, D3's among them, therefore need not carry over to the game.
]

*The second plan is not blind.* We wrote it knowing the first plan's results and some pilots. Its
changes have reasons that no result bears on, and @first-verdicts shows the earlier verdicts.

*The thresholds are ours.* The papers say “seldom”, “local” and “quickly”; we had to choose numbers.
They were fixed beforehand, but others could be defended, and a reader who prefers another can hold
it against the intervals in @verdicts.

*Intervals cover chance, not error in the model.* They say what more runs of this simulator would
give. Each is a 95% interval on its own, so among many claims one that lies near its threshold may
fall on the wrong side. With many runs, a claim of “more than zero” can also be replicated by an
effect too small to matter.

*We compare with words.* Our copy of the first paper lacks its figures, so its claims are taken
from its text, and we set none of its scores beside ours.

*Our code may have bugs.* It is tested against independent implementations and cases worked out on
paper, but it was written by language models, without review by the original authors.

= Checking these results

Every result in this text is read from the study's tables
when it is typeset. `./run snakemake`
rebuilds the planned study from its seeds and compares each run with the published one, and
`./run fraglab verify` does so for a sample. The study's folder holds the tables, the evolved
controllers, and a manifest of settings, versions and checksums.

#bibliography("references.bib", title: [References], style: "ieee")

#pagebreak()
#include "appendix.typ"
