#import "../numbers.typ": *

= Every claim <claims>

@verdicts has every claim in our words, with the section that makes it. Claims E, P, S and H concern the
first paper's exploration, path following, shooting and deathmatch, and claims D the second paper. The
_best_ explorers are the best fifth of the runs. _Coverage_ is the share of the reachable nodes that a bot
visits, and _monolithic_ is the paper's word for the single network. For a trade-off we take the best bot in each of two
objectives. On fresh episodes, each must still beat the other at its own objective, and we give the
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
#let sentence(words) = upper(words.first()) + words.slice(1) + "."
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
      if first-of-claim(row) [#on-map(row). #text(fill: grey, sentence(row.measure))] else { on-map(row + (statement: "The same")) },
      [#row.text.full \ #text(fill: grey, row.unit)],
      rule(row),
      badge(row),
      if row.single_run_share != none { percent(row.single_run_share) },
      box(in-worlds(row)),
    )),
    columns: (auto, 9mm, 1fr, auto, 11mm, auto, 10mm, auto),
    size: 8pt,
    inset: (x: 3pt, y: 3pt),
  ),
) <verdicts>

= The worlds <worlds>

A world is one choice for every reading that we vary. The worlds are our own guesses, so a share of them
is no probability. A claim is _robust_ if at least 90% of the worlds' estimates lie on its side, at least
half of the worlds decide for it, and none decides against it. It _fails throughout_ if the reverse holds. We name a reading as a cause only if it
passes a permutation test at 5% that allows for our having picked the strongest.

#let designed = data.plan.worlds.van_hoorn
*The first paper* gives no score in its text, so we vary #designed.readings.len() readings together in
#designed.matrix.len() worlds, by an orthogonal design @plackett1946. Each world repeats all of that paper's
experiments with 10 runs a condition, so its intervals are wider than the main study's. The first world is
the main study's first 10 runs. The robust claims are the hierarchy's lead (H1, H1b, H1c), the trade-offs
(S1, H4, H5), the won firefights (H7), and the poor exploration of Trite (E2, E6). Three claims fail in every
world: that the explorers cover Trite (E3, and with it E4), that its unreachable nodes explain its lower fitness
(E7), and that the hierarchies settle on standing still (H6). On Trite, P1 fails throughout too.

#let (stretched, plain) = ("stretched to the paper's ranges", "tanh as it is")
Three results depend on one reading. Our main study stretches a network's outputs to the ranges that the
paper gives. If they are used as they are, a bot moves and turns more gently. The best explorers of TrainingDay
hit #num1(with-outputs("E4-trainingday", plain)) walls an episode in the gentle worlds, which counts as seldom, and
#num1(with-outputs("E4-trainingday", stretched)) in the others (E4). In the gentle worlds Trite also tends to be the slower
map to learn (E5), and path following on TrainingDay levels off sooner, though no world decides for that claim (P1).
The evidence is modest, with _p_ between #num(across("P1-trainingday").p_value, digits: 3) and
#num(across("E4-trainingday").p_value, digits: 3) among #rows("claims_across_worlds").len() such tests. The worlds leave the other claims undecided.
#let concluded(word) = rows("claims_across_worlds", conclusion: word).map(row => row.id)
#check(
  concluded("robust") == ("E2-trite", "E6", "S1", "H1", "H1b", "H1c", "H4", "H5", "H7", "D1", "D2"),
  concluded("fails throughout") == ("E3-trite", "E4-trite", "E7", "P1-trite", "H6", "D3"),
  ..("E3-trite", "E7", "H6").map(id => across(id).not_replicated == across(id).worlds),
  concluded("depends on the reading") == ("E4-trainingday", "E5", "P1-trainingday"),
  ..concluded("depends on the reading").map(id => (
    across(id).reading == "outputs"
      and with-outputs(id, plain).share_on_side > with-outputs(id, stretched).share_on_side
      and across("P1-trainingday").p_value <= across(id).p_value
      and across(id).p_value <= across("E4-trainingday").p_value
  )),
  with-outputs("E4-trainingday", plain).share_on_side == 1,
  across("P1-trainingday").replicated == 0,
)

*The second paper* prints its games, so we keep only the worlds whose means lie within three standard errors
of them @vernon2010. We match on the random games first. The learners of those worlds are then compared with
the paper's, and give the counts for D1 and D2. Worlds whose learners match too are played again with 100
fresh games a cell, and give the counts for D3.

#let stage(number, ..wanted) = rows("worlds", paper: "glavin", stage: number, ..wanted).len()
#let means-matched = stage(2, passed: true) + stage(3)
Of #num(stage(1)) combinations, #stage(1, passed: true) match the random games. We crossed these with the
readings that affect only learners, and drew #across("D1").worlds worlds. Their learners differ so widely
that the paper's means, spread and share of failed games all lie within the middle 95% of them, which is weak
support (@worlds_predictions). The learners' means
match in #means-matched worlds, of which we drew #stage(3) for fresh games. Only #across("D3").worlds match
again there, and count for D3. Their best and worst cells differ by #num(across("D3").lowest) to
#num(across("D3").highest) kills. The
gain over random play depends most on whether weapons stay in place, and is smaller if they do.
#check(
  rows("world_predictions").all(row => (row.outcome == "missed") == (row.statistic == "learner_contrast")),
  across("D1").reading == "weapons_stay",
  one("reading_effects", id: "D1", reading: "weapons_stay", value: "stays").estimate < across("D1").median,
)

#exhibit(entry("worlds_predictions"))
