#import "numbers.typ": *

#let best(arm, objective) = described("rivals", arm, "test_" + objective)
#let moves(arm, quantity) = described("circling", arm, "test_" + quantity)
#let one-bot = described("dominance", "pairs", "one_bot_lead")
#let fair = answer("fair_budget", "hierarchy_lead")

= Do the main results hold? <main-results>

== The hierarchy beats the single network

The hierarchy's fronts have a mean hypervolume of #num1(claim("H1").first), and the single network's of
#num1(claim("H1").second). The difference is #ci1(claim("H1")), and the worst hierarchical run beats the
best run of the single network (H1; @deathmatch_game). Most of the lead is in damage. A run's most damaging
hierarchy deals #num1(best("hierarchical", "damage")) kills' worth in a one-minute match, and its most
damaging single network #num1(best("monolithic", "damage")).
#check(
  replicated("H1"),
  claim("H1").superiority == 1,
  best("hierarchical", "damage").estimate > 3 * best("monolithic", "damage").estimate,
)

The lead survives three objections. It is not owed to the hierarchy's larger fronts, since with each front cut to
one bot it is still #ci1(one-bot). It is not owed to the effort spent on the parts, since a single network
that evolves for as many simulated decisions still trails by #ci1(fair). Nor does it depend on the point
from which the volume is counted, of which we tried four.
*The hierarchy also wins in all #across("H1").worlds worlds, though mostly by less.* Its lead there runs from
#num1(across("H1").lowest) to #num1(across("H1").highest), with a median of #num1(across("H1").median), so
our main study's readings, which make up one of the worlds, are among the kindest to it.
#check(
  across("H1").replicated == across("H1").worlds,
  in-each-world("H1").filter(row => row.estimate > claim("H1").estimate).len() <= 1,
  one-bot.ci_low > 0,
  fair.answer == "higher",
  rows("reference_points").map(row => row.verdict) == ("replicated",) * 4,
)

The paper's single networks turned or circled, and hardly reacted to an opponent (§III-E). Ours do just
that. They turn at #num(moves("monolithic", "turn_rate")) degrees a second, near the game's limit of 330,
and at #num(moves("monolithic", "turn_rate_with_enemy")) with the opponent in sight. Their speed does not
change either. The hierarchies slow down and turn more when they see it. The paper's single networks also
mostly kept to the room in which they started (H3). Ours range a little further than our threshold for that in
the main study, but clearly stay within it in #across("H3").replicated of the #across("H3").worlds worlds.
#check(
  refuted("H3") and claim("H3").ci_high < 1.2 * claim("H3").threshold,
  moves("monolithic", "turn_rate").estimate > 300,
  ..("turn_rate", "speed").map(each => (
    calc.abs(moves("monolithic", each).estimate / moves("monolithic", each + "_with_enemy").estimate - 1) < 0.01
  )),
  moves("hierarchical", "speed_with_enemy").ci_high < moves("hierarchical", "speed").ci_low,
  moves("hierarchical", "turn_rate_with_enemy").estimate > moves("hierarchical", "turn_rate").ci_high,
)

== DRE-Bot beats random play

The learners' mean score is #num(claim("D1").first) and that of random play #num(claim("D1").second). The
gain is #ci(claim("D1")) kills a game, where the paper's games give #ci(analysed("published", "gain"))
(D1). Total reward tells the same story (D2). We split our games into studies as small as the paper's, and
every one of them shows the gain. Under our reading a suicide earns a small reward, but the learners do not
exploit that: they kill themselves #num(described("suicides", "sarsa", "suicides")) times a game, and
random play #num(described("suicides", "random", "suicides")) times.
#check(
  replicated("D1", "D2"),
  claim("D1").single_run_share == 1,
  described("suicides", "change", "suicides").ci_high < 0,
)

#let over-frozen(ties) = one("gains_by_tie_rule", ties: ties, baseline: "frozen")
#let (by-chance, by-order) = ("a random action", "the first action").map(over-frozen)
The learners beat random play in all #across("D1").worlds worlds that we played. *Whether learning is the
cause depends on a rule that the paper does not give,* namely what the bot does when several actions have
the same value. If it picks one at random, as in our main study, a bot that never learns just plays at random,
and the learners beat it in all #by-chance.worlds such worlds. If it picks the first, a bot that never
learns already prefers to shoot. That bot beats the learners in all #by-order.worlds such worlds, with a
mean score of #num(by-order.baseline_score) against #num(by-order.learners) (@worlds_predictions).
#check(
  across("D1").replicated == across("D1").worlds,
  by-chance.higher == by-chance.worlds,
  by-order.lower == by-order.worlds,
)

== γ and λ matter, but modestly

#let cells = rows("sarsa_cells", score: "kill_death_difference")
#let cell(gamma, lambda) = cells.find(row => row.gamma == gamma and row.lambda == lambda)
#let traces(source) = analysed(source, "long_traces")
#let retested = rows("robustness", id: "D3").filter(row => row.variation != "main")
#let rates = answer("alpha_epsilon", "range_lead")

#shown("sarsa_grid", "γ and λ, in our games and in the paper's")[
  A line joins the means of one discount γ. (a) With #claim("D3").runs games a cell, the score rises with λ.
  At γ = 0 it cannot, since every λ is then the same algorithm. Bars are 95% intervals. (b) The grey band is
  the whole range of (a). The scatter of the paper's two games a cell would hide such a pattern.
]

We read “relatively insensitive” to mean that no two cells have mean scores more than
#claim("D3").threshold kills apart, which is a quarter of the published gain from learning. We tested that as an
equivalence @schuirmann1987. By this standard the claim is not replicated. Our best cell scores
#num1(claim("D3").first) and our worst #num1(claim("D3").second), a difference of #ci(claim("D3")) (D3). The
two parameters act together (@sarsa_grid). Counting later rewards helps if a long trace carries them back to
the actions that earned them, and it hurts if there is no trace.
We tested the claim again, on fresh games, in #retested.len() of the worlds that match the paper's means. It
fails in #retested.filter(row => row.verdict == "not replicated").len() of them, including all
#across("D3").worlds that still matched, and is inconclusive in the rest (@worlds).
#check(
  retested.all(row => row.verdict in ("not replicated", "inconclusive")),
  across("D3").not_replicated == across("D3").worlds,
  refuted("D3"),
  ..(0.3, 0.6, 0.9).map(gamma => cell(gamma, 0.9).ci_low > cell(0, 0.9).ci_high),
  ..(0.3, 0.6, 0.9).map(gamma => cell(gamma, 0).ci_high < cell(0, 0).ci_low),
)

A looser reading of “relatively” would be fair too. Every cell beats random play by far, and the choice of
cell explains only #percent(analysed("ours", "explained_by_cells")) of the variance between games. The two
parameters that the paper held fixed matter more: over the values that we tried, α and ε move the score by
#num(rates.first) kills (@questions). Our pattern may also be the stand-in's own. Long traces change our
score by #ci(traces("ours"), format: num.with(sign: true)), and the paper's by
#ci(traces("published"), format: num.with(sign: true)).
#check(
  claim("D3").second > 0.7 * claim("D1").first,
  analysed("ours", "explained_by_cells").estimate < 0.2,
  rates.answer == "higher",
  traces("ours").ci_low > traces("published").ci_high,
)
