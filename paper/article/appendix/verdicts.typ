#import "../numbers.typ": *

= Every claim <claims>

@verdicts has every claim in our words, with the section that makes it. H1b and H1c are our own questions. Claims E, P, S and H concern the
first paper's exploration, path following, shooting and deathmatch, and claims D the second paper. The
_best_ explorers are the best fifth of the runs. The _forget factor_ f is the share of a visit's reward that outlasts a decision, _coverage_ is the share of the reachable nodes that a bot
visits, and _monolithic_ is the paper's word for the single network. For a trade-off we take the best bot in each of two
objectives. On fresh episodes, each must still beat the other at its own objective, and we give the
smaller of the two gaps in standard deviations of an episode. Each interval stands alone, so among this many
claims one that lies near its threshold may fall on the wrong side.

A claim that fails would mean little if nothing learned in our simulator. So we also set every kind of
evolved bot against its first generation, the three parts against a bot that stands still, and each stock
bot against one that is two skills weaker. All #rows("learning_checks").len() comparisons come out as they
should, with intervals that exclude zero.
#check(rows("learning_checks").all(row => row.outcome == "better"))

#let short(size) = data.plan.coverage.filter(row => row.size == size and row.coverage < 0.9)
#let measured-here = data.plan.coverage.all(row => calc.abs(row.true_value - claim(row.id).estimate) < 0.001)
#let covering(found) = listed(found.map(row => [#named(row.id) (#percent(row.coverage, digits: 1))]))
A 95% interval should hold the true value in 95% of studies. We measured how often ours do, by drawing studies from
#if measured-here [this study's] else [an earlier version's] runs.
#if short("main") == () [At the main study's size, every verdict's interval does so in at least 90%.] else [
  *At the main study's size, these verdicts' intervals do so in under 90%:* #covering(short("main")).
]
#if short("world") != () [At the smaller size of a world, these fall under 90%: #covering(short("world")).]
#for row in short("world").filter(row => row.undefined > 0.1) [
  The interval of #named(row.id) is undefined in #percent(row.undefined) of such studies, which we count as a miss.
]

#let rule(row) = if row.threshold != none [
  #row.side~#row.threshold#if row.paper_word != none [†]#if row.needs != none [, and E3]
]
#let in-worlds(row) = for each in rows("claims_across_worlds", id: row.id) {
  let counts = (each.replicated, each.not_replicated, each.inconclusive)
  if counts.sum() > 0 { counts.map(str).join(" : ") }
}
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

#shown("exploration_trajectories", "Some runs evolve an explorer, and others a bot that hides", placement: auto, width: 84%)[
  One test episode of the best run on each map, and of the run three quarters down the ranking (E3). A path
  starts at the ring, and dots are nodes. A fifth of the explorer's fitness is paid for hitting no wall, which a hiding bot earns too.
]
