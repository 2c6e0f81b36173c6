#import "../numbers.typ": *

= Every claim <claims>

@verdicts has every claim in our words, with the section that makes it. Claims E, P, S and H concern the
first paper's exploration, path following, shooting and deathmatch, and claims D the second paper. The
_best_ explorers are the best fifth of the runs. _Coverage_ is the share of the reachable nodes that a bot
visits, and _monolithic_ is the paper's word for the single network. A trade-off must survive fresh
episodes: on them, each objective's best bot must beat the other's in its own objective, and we give the
smaller of the two gaps in standard deviations of an episode. Each interval stands alone, so among this many
claims one that lies near its threshold may fall on the wrong side.

A claim that fails would mean little if nothing learned in our simulator. So we also set every kind of
evolved bot against its first generation, the three parts against a bot that stands still, and each stock
bot against one that is two skills weaker. All #rows("learning_checks").len() comparisons come out as they
should, with intervals that exclude zero.
#check(rows("learning_checks").all(row => row.outcome == "better"))

#let rule(row) = if row.threshold != none [
  #row.side~#row.threshold#if row.paper_word != none [†]#if row.needs != none [, and E3]
]
#let in-worlds(row) = for each in rows("claims_across_worlds", id: row.id) [
  #each.replicated : #each.not_replicated : #each.inconclusive
]
#let first-of-claim(row) = rows("claims", claim: row.claim).first().id == row.id
#long-table(
  [
    *The verdicts.* A dagger marks a threshold that is our number for a word of the paper. “Single runs” is
    the share of runs, or of studies of the paper's size, that show what the paper saw. “Worlds” counts the
    worlds whose interval decides for the claim, against it, and neither. A claim without a threshold is only
    described, and D6 is no evidence, since we set the opponents' skill to match it.
  ],
  ruled(
    ([], [§], [Claim and measure], [Estimate], [Holds if], [Verdict], [Single runs], [Worlds]),
    rows("claims").map(row => (
      strong(row.claim),
      if row.source == "ours" [ours] else { row.section },
      if first-of-claim(row) [#on-map(row). #text(fill: grey, row.measure)] else { on-map(row + (statement: "The same")) },
      [#row.text.full \ #text(fill: grey, row.unit)],
      rule(row),
      badge(row),
      if row.single_run_share != none { percent(row.single_run_share) },
      box(in-worlds(row)),
    )),
    columns: (auto, 9mm, 1fr, auto, 11mm, auto, 10mm, auto),
    size: 8pt,
    inset: (x: 2.5pt, y: 2.5pt),
  ),
) <verdicts>

= The worlds <worlds>

A world is one choice for every reading that we vary. The worlds are our own guesses, so a share of them
is no probability. A claim is _robust_ if at least 90% of the worlds' estimates lie on its side, at least
half of the worlds decide for it, and none decides against it. We name a reading as a cause only if it
passes a permutation test at 5% that allows for our having picked the strongest.

#let designed = data.plan.worlds.van_hoorn
*The first paper* gives no score in its text, so we vary #designed.readings.len() readings together in
#designed.matrix.len() worlds, by an orthogonal design @plackett1946. Each world repeats all of that paper's
experiments with 10 runs a condition, so its intervals are wider than the main study's.
#awaits[which claims are robust, which fail throughout, and which readings are named.]

*The second paper* prints its games, so we keep only the worlds whose means lie within three standard errors
of them @vernon2010. We match on the random games first. The learners of those worlds are then compared with
the paper's, and give the counts for D1 and D2. Worlds whose learners match too are played again with 100
fresh games a cell, and give the counts for D3.

#let stage(number, ..wanted) = rows("worlds", paper: "glavin", stage: number, ..wanted).len()
#let means-matched = stage(2, passed: true) + stage(3)
Of #num(stage(1)) combinations, #stage(1, passed: true) match the random games. We crossed these with the
readings that affect only learners, and drew #across("D1").worlds worlds. Their learners differ so widely
that the paper's means, spread and share of failed games all lie within the middle 95% of them, which is weak
support (@worlds_predictions). The paper's effect of long traces lies below them all. The learners' means
match in #means-matched worlds, of which we drew #stage(3) for fresh games. Only #across("D3").worlds match
again there, and count for D3. Their best and worst pairs of γ and λ differ by #num(across("D3").lowest) to
#num(across("D3").highest) kills. Of the other #across("D3").uncounted, none decides for the claim either. The
gain over random play depends most on whether weapons stay in place, and is smaller if they do.
#check(
  rows("world_predictions").all(row => (row.outcome == "missed") == (row.statistic == "learner_contrast")),
  predicted("contrast").share_below == 0,
  rows("robustness", id: "D3").all(row => row.verdict != "replicated"),
  across("D1").reading == "weapons_stay",
  one("reading_effects", id: "D1", reading: "weapons_stay", value: "stays").estimate < across("D1").median,
)

#exhibit(entry("worlds_predictions"))
