#import "numbers.typ": *

#let shooter(name) = control("shooting", name, "kills")
#let fighters(arm, quantity) = described("fighters", arm, quantity)
#let headlines = rows("controls", headline: true)

= How good are these bots? <how-good>

Beating a weak rival says little about skill, so we ask a question of our own. For every task we measured a
_floor_, which is a bot that stands still or acts at random, and a _script_ of a few lines that has the
learner's senses and actions and learns nothing. The scripts' constants follow from the game's rules, and
we tuned none. *On average, every kind of learner lies between its floor and its script* (@yardsticks).
#check(..headlines.filter(row => row.kind == "paper").map(learner => {
  let beside(kind) = one("controls", headline: true, experiment: learner.experiment, map: learner.map, kind: kind)
  beside("floor").estimate < learner.ci_low and learner.ci_high < beside("script").ci_low
}))

#shown("yardsticks", "Each task's learners between a floor and a script")[
  Each task has its own scale. A bar ends at the learners' mean test score over runs, and the black line is
  its 95% interval. The learners come nearest to the scripts in moving about, and are furthest from them in
  the tasks that need aim.
]

*In our main study both evolved fighters lose to the weakest stock bot.* The best hierarchy of a run has a mean net score of
#ci2(net("hierarchy")) lives a match, and the best single network #ci2(net("single network")). The
hierarchy's lead is real, at #ci2(claim("H1b")) (our question H1b), but it is small. The hierarchy's own
explorer, which never shoots, scores #ci2(net("explorer alone")), and in
#num(fighters("hierarchical", "share_that_never_kill").estimate * claim("H1").runs) of the
#claim("H1").runs runs the best hierarchy never kills at all. No bot on any front of either kind breaks even
(@deathmatch_break_even). In whole kills minus deaths the two kinds score
#num2(fighters("hierarchical", "kills_minus_deaths")) and #num2(fighters("monolithic", "kills_minus_deaths")), and
neither beats the explorer alone. A script that follows the waypoint until it senses the opponent, and then stands,
turns and fires, scores #num1(net("script"), sign: true).
#check(
  net("hierarchy").ci_high < 0,
  ..("hierarchical", "monolithic").map(arm => (
    fighters(arm, "kills_minus_deaths").estimate < -control("deathmatch", "explorer alone", "deaths").estimate
  )),
  replicated("H1b"),
  claim("H1b").ci_high < 0.1 * (net("script").estimate - net("hierarchy").estimate),
  ..("hierarchical", "monolithic").map(arm => fighters(arm, "share_of_front_breaking_even").estimate == 0),
)

#shown("deathmatch_break_even", "The hierarchy deals more damage, and pays for it in lives")[
  Each dot is one bot of a front, on test matches. A coloured line shows how far the median run's front
  reaches, and its band the middle 80% of runs. The script lies far outside, at a damage of
  #num1(control("deathmatch", "script", "damage")) and a survival of
  #num1(control("deathmatch", "script", "survival"), sign: true).
]

The weak part is the shooter. Against a target that stands still, evolved shooters make
#num1(shooter("evolved network")) kills in an episode and the script #num1(shooter("script")). The paper's
network can do better than evolution finds: with weights that we constructed, it makes
#num1(shooter("constructed network")).
#check(shooter("constructed network").ci_low > 2 * shooter("evolved network").ci_high)

*Faster decisions turn the hierarchy's loss into a win.* The paper does not say how often its bot decides,
and we took four times a second (@readings). At ten times a second the evolved shooters make twice as many
kills, and the best hierarchies beat the stock bot by #ci1(period("net_score", 0.1, subject: "hierarchical"))
lives a match, in #period("net_score", 0.1, subject: "hierarchical").runs runs (@questions). The single networks still lose.
#check(
  calc.abs(period("shooter_kills", 0.1).estimate / period("shooter_kills", 0.25).estimate - 2) < 0.15,
  period("net_score", 0.1, subject: "hierarchical").answer == "higher",
  period("net_score", 0.1, subject: "monolithic").answer == "lower",
)

*DRE-Bot wins, but gains about a third of what a one-line rule does.* As we read the paper, the game aims for it, so it
has only
to choose among its actions. A rule that fires the weapon's first mode whenever it can, and otherwise acts
at random, scores #ci(dre("script")) against the learners' #num(dre("DRE-Bot")). The rule has the learners'
share of random actions, and is one that they could have learned.
#check(calc.abs(claim("D1").estimate / (dre("script").estimate - dre("random play").estimate) - 1 / 3) < 0.05)

None of this contradicts the papers. The first says that it does not aim at the strongest bot (§I-D, §IV),
and the second calls its runs preliminary (§V-B). Our scripts also suffer no network delay, so they show
what the stand-in allows, and not what the game would.
