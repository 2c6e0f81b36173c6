#import "evidence.typ": *

= Discussion

#if judged.len() > 0 [
  == What replicates

  #if holds("H1") and holds("D1") [
    We count the central result of each paper as replicated: in an independent implementation, with many
    runs, the hierarchy beats the monolithic network and Sarsa(λ) beats random play.
    #if ("H1", "D1").all(id => concluded("robust").any(row => row.id == id)) [
      Neither result hangs on how we read the papers.
    ]
  ] else [
    #by-verdict("H1", [The first paper's central result replicates here.], [The first paper's central result does not replicate here.], [The first paper's central result stays open here.])
    #by-verdict("D1", [The second paper's central result replicates here.], [The second paper's central result does not replicate here.], [The second paper's central result stays open here.])
  ]
  #if holds("H1") and fails("H2") [
    Under our main reading the hierarchy's lead is smaller than one pair of runs suggested, since monolithic bots hold their own in
    part of the space of scores.
  ]
  #let gain = settled("H1c")
  #if holds("H1") and gain != none and gain.estimate < 0.5 * settled("H1").estimate [
    It is mostly a lead of parts that were evolved on simple tasks, so it speaks for learning skills one at a
    time more than for evolving a selector.
  ]
  #if fails("D3") [
    The second paper's finding that γ and λ matter little does not replicate under our main reading.
    #if across("D3") != none {
      if across("D3").conclusion == "fails throughout" [It fails in the worlds too.] else [
        It holds in some of the worlds that match the paper's games, so it need not be wrong about their game.
      ]
    }
    #if worlds != none and "learner_contrast" in worlds.missed [
      But the worlds miss the paper's own effect of long traces (@nearness), so γ and λ may act otherwise in
      the real game.
    ]
  ]
  “Not replicated” is a fact about a claim in our stand-in, and does not show that a paper erred about the
  game. #if concluded("fails throughout").len() > 0 [
    Where a claim fails throughout, none of the readings that we tried explains the failure, and the cause
    lies in the simulator, in our threshold, or in the paper's single run.
  ]
]

#let open = concluded("depends on the reading").filter(row => row.reading != none)
#if open.len() > 0 [
  == What to ask the authors

  Where a claim depends on the reading, one fact that the authors may still know would do most to settle it.
  These are the readings that move each such claim most.

  #let asked = open.map(row => row.reading).dedup().map(name => open.filter(row => row.reading == name))
  #list(..asked.sorted(key: rows => -rows.len()).map(rows => {
    let words = rows.first().reading_words
    let claims = claim-names(rows.map(each => data.claims.find(row => row.id == each.id)))
    [#upper(words.first())#words.slice(words.first().len()), for #claims.]
  }))

  #let noisy = open.filter(row => row.noise != none and row.noise >= calc.min(row.explained, 0.5))
  #if noisy.len() > 0 [
    For #claim-names(noisy.map(each => data.claims.find(row => row.id == each.id))), the noise of a world's
    few runs may explain as much as the reading does, so the reading named is only a hint.
  ]
  #if hangs-on-one("H1b") and across("H1b").conclusion == "robust" [
    We would also ask for #across("H1b").reading_words, which sets how far the hierarchy leads in a fight (H1b).
  ]
  The first paper's figures would help too, since they hold the only scores that it reports.
]

== Limits

*The simulator is not the game.* It has one floor, no network delay and no vertical aim, and its opponents
are our reading of the game's scripts. Any verdict may be owed to such a difference, a replicated one as
much as a failed one. The worlds vary only the readings that we thought of.
#if data.validation.any(row => row.outcome in ("higher", "lower")) [
  The simulator misses some of the published games' statistics (@nearness), so the sizes of DRE-Bot's
  effects need not carry over.
]

*The thresholds are ours,* and the second plan was written with the first plan's results in view. A reader
who prefers another threshold can hold it against the intervals in @verdicts. These cover chance, and not
error in the model. Each stands alone, so among many claims one that lies near its threshold may fall on
the wrong side.
#let tipping = judged.filter(row => row.note != none and "another seed" in row.note)
#if tipping.len() > 0 [Another seed of the resampling could change the verdict on #claim-names(tipping).]

*Our code may have bugs,* as version 1.0.0 had. It is tested against independent implementations and cases
worked out on paper, and scripted bots show what its tasks allow (@every-claim). But it was written by
language models, and the papers' authors have not reviewed it.
#let doubtful = data.learning_checks.filter(row => row.outcome not in ("better", "too few runs"))
#if doubtful.len() > 0 [
  In #doubtful.len() of our #data.learning_checks.len() checks that the bots learn at all, they do not
  clearly do so (@learning).
]

== Checking these results

Every number in this text is read from the study's tables when it is typeset. `./run snakemake` rebuilds
the study from its seeds and compares each run with the published one, and `./run fraglab verify` does so
for a sample. The notebooks work through the statistics step by step, and `extended.pdf` has the detail of
the worlds and of the further experiments.
