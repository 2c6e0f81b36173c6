#import "numbers.typ": *

#let shooter(name) = control("shooting", name, "kills")
#let whole-lives(name) = control("deathmatch", name, "kill_death_difference")
#let signed = num1.with(sign: true)

= Both bots are weak beside a short script <how-good>

Beating a weak rival says little about skill, so we gave every task two baselines. One has no skill: it stands still or
acts at random. The other, the _script_, is a few lines long, has the senses and actions of the paper's bot, and learns nothing. We searched for none of its constants, but wrote it knowing the game.
*On average, every kind of bot that learned lies between its two baselines* (@yardsticks). Only the explorers of the small
map come close to their script. Neither paper compares its bot with a script. The first
says that its bot played “quite well” (§V), but does not aim at the strongest bot (§I-D). The second reports “good performance” (§VI), but calls its runs preliminary (§V-B).
#check(..rows("controls", headline: true, kind: "paper").map(learner => {
  let beside(kind) = one("controls", headline: true, experiment: learner.experiment, map: learner.map, kind: kind)
  let share = (learner.estimate - beside("floor").estimate) / (beside("script").estimate - beside("floor").estimate)
  let close = learner.experiment == "exploration" and learner.map == "trainingday"
  beside("floor").estimate < learner.ci_low and if close { 0.9 < share and share < 1 } else { share < 0.7 }
}))

#shown("yardsticks", "The bots that learned, between their two baselines", width: 94%)[
  Each task has its own scale. A bar ends at the mean test result over runs, and its error bar is the 95% interval.
]

*At four decisions a second, both evolved bots lose to the weakest stock bot.* The paper gives no rate, and at ten a second the hierarchy wins
(@questions). In the main study a run's best hierarchy has a net score of #ci2(net("hierarchy")), and its
best single network #ci2(net("single network")). In whole kills minus deaths they are level, at #num2(whole-lives("hierarchy")) and
#num2(whole-lives("single network")), and the hierarchy's explorer alone, which never shoots, reaches #num2(whole-lives("explorer alone")).
The script follows the waypoint until it senses the opponent, and then stands, turns and fires. Its net score is #signed(net("script")).
The gap is wide too against a target that stands still, where evolved shooters make #num1(shooter("evolved network")) kills and the
script #num1(shooter("script")). The shooter's network can do better than evolution finds: with weights that we constructed, it makes
#num1(shooter("constructed network")).
#check(
  net("hierarchy").ci_high < 0 and net("single network").ci_high < 0 and net("script").ci_low > 0,
  calc.abs(whole-lives("hierarchy").estimate - whole-lives("single network").estimate) < 0.1,
  period("kill_death_difference", 0.1, subject: "hierarchical").answer == "higher",
  shooter("constructed network").ci_low > 2 * shooter("evolved network").ci_high,
)

#let (noisy, late) = ("noisy turns", "late actions").map(handicap => name => net(name + " with " + handicap))
*The script's lead is a best case.* Our simulator turns a bot exactly and at once, whereas the first paper calls its steering slightly inaccurate (§II-C). With
noise of 5 degrees on each turn, the script's net score falls to #signed(noisy("script")), and in whole kills it only draws. The hierarchy stays at
#signed(noisy("hierarchy")). Actions that arrive one decision late break both bots: the script falls to #signed(late("script")), and the hierarchy to
#signed(late("hierarchy")). Neither was made for these handicaps, and in a pilot outside our tables, a script that waited for each turn to arrive still won.
#check(
  noisy("script").ci_high < 0.25 * net("script").estimate and noisy("script").ci_low > noisy("hierarchy").ci_high,
  calc.abs(whole-lives("script with noisy turns").estimate) < 0.15,
  calc.abs(noisy("hierarchy").estimate - net("hierarchy").estimate) < 0.1,
  ..("script", "hierarchy").map(name => late(name).ci_high < net("hierarchy").ci_low),
)

*DRE-Bot wins its games, but gains about a third of what a one-line rule does.* As we read the paper, the game aims for DRE-Bot, which
only has to choose its actions. Our rule fires whenever it can, and otherwise acts at random. We chose its primary mode of fire, which DRE-Bot has to
discover. Like DRE-Bot, it also makes a
fifth of all its choices at random. It reaches #ci(dre("script")) kills minus deaths, against DRE-Bot's #num(dre("DRE-Bot")).
#check(calc.abs(claim("D1").estimate / (dre("script").estimate - dre("random play").estimate) - 1 / 3) < 0.05)
