#import "numbers.typ": *

#let failed = one("validation", policy: "sarsa", statistic: "share near random play")
Two papers taught bots to play Unreal Tournament 2004, each from one or two learning runs, without a
statistical test. We repeat their experiments #claim("H1").runs to #claim("D3").runs times on our own
simulator of the game. Both main comparisons hold there. A hierarchy of separately evolved networks beats a
single network, and a bot with three Sarsa(λ) learners beats random play, by #num(claim("D1")) kills a game.
But under one rule for breaking ties, which the second paper leaves open, that bot scores more if it never
learns. Short scripts outscore both bots by far. At four decisions a second, the hierarchy ends a match
#num1(-net("hierarchy").estimate) lives behind the game's weakest opponent, and a script with the same senses
#num1(net("script")) ahead. At ten decisions a second, in a smaller experiment, the hierarchy ends
#num1(period("net_score", 0.1, subject: "hierarchical")) lives ahead. The Sarsa bot makes
#num(dre("DRE-Bot")) more kills than deaths in a game, where a one-line rule makes #num(dre("script")). Two
further claims miss our thresholds. The hierarchy does not always dominate the single network completely,
and two learning parameters, to which the second paper found its bot relatively insensitive, move the score
by up to #num(claim("D3")) kills. With only two games for each setting, as in that paper, we miss this effect
#percent(claim("D3").single_run_share) of the time. Our simulator matches the second paper's mean scores
because we fitted it to them, but learning all but failed in #percent(failed.published) of that paper's games
and in only #percent(failed) of ours. Our copy of the first paper lacks its figures, so we could not compare
its scores with ours.
#check(replicated("H1", "D1"), refuted("H2", "D3"))
#if data.quoted [
  _This build made the main study only. Its worlds and open questions are quoted from the published study._
]
