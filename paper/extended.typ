// The extended study. `fraglab extended-report FOLDER` compiles it. Sentences that state a result
// come from fraglab.experiments.extended.prose, which the notebook shares.

#import "template.typ": *

#let study = data.study
#let shown(name, placement: none) = [#figure(
  fitted("figures/" + name + ".svg"),
  caption: data.figures.at(name).caption,
  placement: placement,
)#label(name)]
#let worlds = data.worlds
#let asked = data.questions.filter(question => question.rows.len() > 0)
#let varied = data.variations.filter(variation => variation.exists)

#show: paper.with(
  title: "Which verdicts survive our assumptions?",
  subtitle: [The replication in other worlds, and the two papers' open questions],
  abstract: [
    Our replication of two papers on learning bots @vanhoorn2009 @glavin2012 runs on a simulator
    that is a stand-in for their game, and has to choose wherever they are silent. Here we judge
    every claim again under other choices. #worlds.tally #if varied.len() > 0 { data.summary }
    We also run experiments for #counted(asked.len(), "question") that the papers leave
    open, with estimates and tests that were fixed beforehand. The results describe the stand-in:
    their directions may carry over to the game, their sizes do not.
  ],
)

#if asked.len() > 0 [
  #heading(numbering: none)[The open questions in brief]
  #enum(
    spacing: 0.8em,
    ..data.questions.map(question => [*#question.title.* #question.brief]),
  )
]

#if worlds.readings.len() > 0 [
= The worlds

Both papers leave points open, such as how often a bot decides, and the article has to read each in
one way. A _world_ is one choice for all of these readings. We play each paper's experiments again in
many worlds, and judge every claim there by the same rule as in the article.

A claim is _robust_ if at least 90% of its worlds' estimates lie on its side of the threshold, and
_fails throughout_ if at most 10% do. Otherwise it _depends on the reading_, and we name the reading
that moves it most. The worlds are a sample of our own guesses, so these shares are no probabilities.
#worlds.tally

#if worlds.claims.len() > 0 [
  A world has fewer runs than the main study, so its own verdict is more often inconclusive. That is
  why the conclusion goes by the estimates (@worlds_claims).
]

#shown("worlds_claims", placement: auto)

#if worlds.claims.len() > 0 {
  long-table(
    [Each claim's estimate across its worlds, and the reading that moves it most. The last two
      columns give the share of the variance between worlds that this reading explains, and the share
      that the runs' own noise would produce.],
    ruled(
      ([Claim], [The paper says], [Median [lowest, highest]], [Strongest reading], [Its share], [Noise]),
      worlds.claims.map(claim => (
        claim.id.split("-").first(), claim.words, claim.text.full, claim.reading_words,
        ..(claim.explained, claim.noise).map(share => if share != none { percent(calc.max(share, 0)) }),
      )),
      size: 7.5pt,
      inset: (x: 2.5pt, y: 2pt),
      columns: (auto, 3fr, auto, 2fr, auto, auto),
      align: (left, left, right, left, right, right),
    ),
  )
}

#if "van_hoorn" in worlds.readings [
  == The first paper

  This paper prints no score that a world could be held against, so none is dropped. Its
  #worlds.design.len() worlds form an orthogonal design @plackett1946: each value of a reading occurs in
  half of them, and with each value of another reading equally often. So the effects of the readings
  can be told apart, unless two act together. A world has up to #counted(study.extended.runs, "run") a
  condition. A world with the main study's readings repeats that study's first runs, and so is no new
  evidence.
  #if "deathmatch" in study.experiments and study.extended.van_hoorn.two_objective_worlds < worlds.design.len() [
    Only the #study.extended.van_hoorn.two_objective_worlds cheapest have the runs without the
    exploration objective, which H6 needs.
  ]

  #let first = worlds.design.first()
  #long-table(
    [The first paper's worlds. Each reading has its first value except in the worlds listed.],
    ruled(
      ([Reading], [First value], [Second value], [Worlds with the second]),
      worlds.readings.van_hoorn.map(reading => {
        let others = worlds.design.filter(world => world.at(reading.name) != first.at(reading.name))
        (
          reading.words,
          [#first.at(reading.name)],
          if others.len() > 0 [#others.first().at(reading.name)],
          others.map(world => str(int(world.world.slice(6)))).join(", "),
        )
      }),
      size: 8.5pt,
    ),
  )
]

#if "glavin" in worlds.readings [
  == The second paper

  This paper prints its games, so we keep only the worlds that match them @vernon2010. A world matches
  if its mean score and its mean reward are each within three standard errors of the paper's. The
  readings are #listed(worlds.readings.glavin.map(each => each.words)). There are three stages.

  + Every combination that random play can tell apart plays #study.extended.glavin.random_games random
    games, which are held against the paper's five.
  + Worlds are drawn by lot from those that match, with the readings that concern only the learners
    added. Each plays the paper's two runs of the grid, and as many random games. No learning game has
    picked these worlds, so they test the simulator, and whether learning beats random play (D1 and D2).
  + Worlds are drawn from those whose learners match too. Each plays up to
    #counted(study.extended.glavin.games, "fresh game") for every pair of γ and λ, on which the claims
    about those two are judged (D3, D3b, D5 and D5b).

  #worlds.stages #worlds.predictions

  #if worlds.lacking > 0 [
    In #counted(worlds.lacking, "world") of stage 3, D3 is inconclusive for lack of games: with so few,
    equivalence would seldom be shown even if γ and λ had no effect at all. Chance also widens the
    largest gap between 16 means, so that estimate is too large when the true effect is small.
  ]

  #shown("worlds_predictions")

  #if worlds.last_stage.len() > 0 {
    long-table(
      [The worlds of stage 3. The contrast is the gain in kills minus deaths from long traces
        (γλ ≥ 0.36 against γλ = 0), with its 95% interval. The last column says how often two games a
        cell, as in the paper, would have shown it.],
      ruled(
        ([World], [Learners' score], [Contrast], [Noticed]),
        worlds.last_stage.map(world => (
          world.world, fixed(world.learner_kill_death_difference, 1), world.text.full, percent(world.paper_power),
        )),
        size: 8.5pt,
        align: (left, right, right, right),
      ),
    )
  }
]
]

= Every verdict and estimate

@robustness shows the verdicts one by one, and @robustness_estimates the estimates behind them. A
verdict can stay the same while its estimate moves far.

#shown("robustness")

#shown("robustness_estimates")

#if data.variations.len() > 0 [
= Variations of single readings

The supplement describes the simulator, the claims and the rule for a verdict. A variation is a set
of settings that replaces one of its readings (@variations). The experiments whose conditions it
changes are run again at the study's budgets, with at most #counted(study.extended.runs, "run") a
condition (#study.extended.sarsa_runs for Sarsa). All else is reused. Deathmatch is run without its
two-objective arm, so H6 is not judged again, and DRE-Bot's opponents keep the main study's skill
unless that is what varies.

Fewer runs widen an interval, which alone can make a verdict inconclusive. So the main study is also
judged on as few runs as the variations have, its first ones. Each variation uses the seeds of those
runs.

An outcome is the *same* if the verdict is the main study's, *reversed* if one is replicated and the
other not replicated, and *inconclusive* if just one of the two is inconclusive. Only variations that
affect a claim are counted for it.

#[
  #long-table(
    [The variations, and how many claims had each outcome under them.],
    ruled(
      ([], [Variation], [Settings], [Same], [Inconclusive], [Reversed]),
      data.variations.map(variation => (
        if variation.exists { str(varied.position(each => each == variation) + 1) },
        narrow(variation.name, 36mm),
        raw(variation.settings),
        ..if variation.exists {
          ("same", "inconclusive", "reversed").map(outcome => str(variation.at(outcome)))
        } else { (table.cell(colspan: 3, emph[no such skill level]),) },
      )),
      columns: (auto, auto, 1fr, auto, auto, auto),
      align: (right, left, left, right, right, right),
    ),
  ) <variations>
]

== What survives

#data.summary #data.cutting

#if data.counts.len() > 0 {
  long-table(
    [Each claim's verdict in the main and the cut study, and its outcomes under the variations.],
    ruled(
      ([Claim], [The paper says], [Main], [Cut], [Same], [Inc.], [Rev.]),
      data.counts.map(claim => (
        narrow(claim.id, 24mm),
        claim.statement,
        badge(claim.main),
        badge(claim.cut),
        ..("same", "inconclusive", "reversed").map(outcome => str(claim.at(outcome))),
      )),
      size: 8.5pt,
      columns: (auto, 1fr, auto, auto, auto, auto, auto),
      align: (left, left, left, left, right, right, right),
    ),
  )
}

#if data.changed.len() > 0 {
  let cut(id) = data.robustness.find(row => row.id == id and row.variation == "main-cut")
  long-table(
    [Every verdict that differs from the main study's, reversals first, beside the cut study's
      estimate. Brackets hold 95% intervals.],
    ruled(
      ([Claim], [Variation], [Main], [Varied], [Cut estimate], [Varied estimate]),
      data.changed.map(row => (
        narrow(row.id, 24mm),
        narrow(row.variation, 36mm),
        badge(row.main),
        badge(row.verdict),
        cut(row.id).text.full,
        row.text.full,
      )),
      size: 8pt,
    ),
  )
}
]

= The open questions

#data.rule Brackets hold the intervals, which are not adjusted for their number.
#if data.standing != "full" [
  Designs and budgets are worded for the planned study; the tables give this study's runs and games.
]

#let estimates(question) = long-table(
  [#question.title: the estimate is the first mean minus the second.],
  ruled(
    ([Case], [First], [Second], [Estimate], [Runs], [p (Holm)], [Answer]),
    question.rows.map(row => row.contrast).dedup().map(name => (
      subheading(7, [#data.contrasts.at(name).label (#data.contrasts.at(name).unit)]),
      ..question.rows.filter(row => row.contrast == name).map(row => (
        (row.subject, row.title).filter(part => part not in (none, "")).join(", ", default: "all runs"),
        row.text.first,
        row.text.second,
        row.text.full,
        str(row.runs),
        p-value(row.p_holm),
        row.answer,
      )),
    )),
    size: 8.5pt,
    columns: (1fr, auto, auto, auto, auto, auto, auto),
    align: (left, right, right, right, right, right, left),
  ),
)

#let kill-shares(question) = {
  let players = question.rows.map(row => row.subject).dedup()
  let tints = (higher: "replicated", lower: "not replicated")
  let whole(share) = str(int(calc.round(100 * share)))
  let cell(player, opponent) = {
    let row = question.rows.find(row => row.subject == player and row.case == opponent)
    if row == none { return [] }
    let colour = verdict-colours.at(tints.at(row.answer, default: ""), default: none)
    table.cell(fill: if colour != none { colour.lighten(88%) }, {
      if row.estimate == none [no kill] else if colour == none { whole(row.estimate) } else {
        strong(whole(row.estimate))
      }
      if row.ci_low != none [\ #text(size: 7pt)[#whole(row.ci_low)–#whole(row.ci_high)]]
    })
  }
  long-table(
    [The row player's share of the kills in its duels with the column player, in percent, over its
      95% interval (#counted(question.rows.first().runs, "run")). Bold on a tint: the interval
      excludes 50. *DRE-Bot has aim help; the evolved bots have none.*],
    ruled(
      ([], ..players.map(name => (hierarchical: "hier.", monolithic: "mono.").at(name, default: name))),
      players.map(player => (player, ..players.map(opponent => cell(player, opponent)))),
      size: 8pt,
      columns: (auto, ..players.map(_ => 1fr)),
      align: (left + horizon, ..players.map(_ => center + horizon)),
      inset: (x: 1.5pt, y: 3pt),
    ),
  )
}

#for question in data.questions [
  == #question.title

  #block(sticky: true, emph(question.question))

  #if question.rows.len() == 0 [#question.answer] else [
    #block(inset: (left: 1em), text(size: 9.5pt)[
      *Design.* #question.design *Estimate.* #question.estimate *Test.* #question.test
      *Budget.* #question.budget
    ])

    #question.answer

    #if question.background != "" { question.background }

    #if question.name == "round_robin" { kill-shares(question) } else {
      estimates(question)
      for (name, entry) in data.figures {
        if entry.at("question", default: none) == question.name { shown(name) }
      }
    }
  ]
]

= Limits

The worlds and variations cover only the readings that we thought of. They say nothing
about what the stand-in leaves out altogether, such as height. Among so many comparisons, a few
intervals will miss their true value by chance. An inconclusive answer means that these runs do not
settle the matter, not that there is no difference. The round robin ranks bots as their papers built
them, with different senses and aim, and so does not rank evolution against Sarsa(λ); its DRE-Bots
learned with the map's stock weapons.

`./run snakemake extended` rebuilds this document, with `worlds.csv`, `robustness.csv`, `answers.csv`
and the run tables behind them in the study's `tables/`.

#bibliography("references.bib", title: [References], style: "ieee")
