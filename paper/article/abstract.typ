#import "numbers.typ": *

Two papers taught bots to play Unreal Tournament 2004, each from one or two learning runs, without a
statistical test.
We repeat their experiments #claim("H1").runs to #claim("D3").runs times on our own simulator of the
game. Both main results hold there. A hierarchy of separately evolved networks beats a single network, and a
bot with three Sarsa(λ) learners beats random play, by #num(claim("D1")) kills a game. But under one rule for
breaking ties, which the second paper leaves open, that bot scores more if it never learns. Neither bot is
strong. At four decisions a second, the hierarchy ends a match #num1(-net("hierarchy").estimate) lives
behind the game's weakest opponent, where a short script with the same senses ends #num1(net("script"))
ahead. At ten decisions a second, in a smaller experiment, the hierarchy ends
#num1(period("net_score", 0.1, subject: "hierarchical")) lives ahead. The learners make
#num(dre("DRE-Bot")) more kills than deaths, and a one-line rule makes #num(dre("script")). The second paper
found its results relatively insensitive to two learning parameters. In ours these move the score by up to
#num(claim("D3")) kills. Yet with that paper's two games a setting,
#percent(claim("D3").single_run_share) of our studies find no significant effect. We fitted the simulator to the second paper's mean scores, and it matches them, but it lacks that
paper's six games in which learning all but failed. Our copy of the first paper lacks its figures, so we
could not compare its scores with ours.
#if data.quoted [
  _This build made the main study only. Its worlds and open questions are quoted from the published study._
]
