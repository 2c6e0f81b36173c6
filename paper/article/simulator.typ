#import "numbers.typ": *

#let statistic(name, score: "kill_death_difference") = one("validation", policy: "sarsa", statistic: name, score: score)
#let means = rows("validation", statistic: "mean")
#let failed = statistic("share near random play")
#let paper-games(quantity) = num(analysed("published", quantity))

= How far the simulator can be trusted <match>

*What was fitted.* Our games match the second paper's in all four means: kills minus deaths and total reward, for random play and for
DRE-Bot (@validation). But we fitted three settings to the paper's games, so this match validates nothing. We took the opponents' skill
at which random play comes nearest the paper's. We also chose two readings because they fit: weapons stay in place when they are picked up,
and every award of the game's adrenaline points earns a reward. We fitted nothing to the first paper.
#check(
  means.len() == 4 and means.all(row => row.outcome == "compatible"),
  data.plan.readings.filter(each => "fitted" in each).map(each => each.id) == ("R19", "R23"),
)

#shown("skill_curves", "Against real games, our slopes are close on Trite and too flat on TrainingDay", width: 94%)[
  (a, b) Kills for each kill by one stock bot, on a logarithmic scale. The grey curves are model-read from figure 2 of @petrakis2010, with its
  levels 1 to 7 drawn at skills 0 to 6. (c) Each curve's slope, with its 95% interval. The band spans the three real slopes.
]

#let ours(map, first: 0) = listed(slopes(map: map, first_skill: first).map(num2))
#let margins = slopes(source: "Petrakis and Tefas").map(row => row.ci_high - row.estimate)
*The one test that was not fitted.* Petrakis and Tefas @petrakis2010 played three bots in the real game, against a stock bot at seven skill
levels. Their bots are not ours, so we compare only how fast the ratio of kills falls as the opponent gets better (@skill_curves). We knew
their curves, and tuned nothing. The logarithm of their ratio has slopes of #listed(real-slopes.map(num2)) a level, each uncertain by
#num1(least(margins)) to #num1(most(margins)). *On Trite we come close:* random play and the one-line rule have slopes of #ours("trite"), one inside that range and one just outside.
*On TrainingDay we miss:* the slopes of #ours("trainingday") are flatter than all three, though not beyond every interval, and this is the map of our DRE-Bot games. If their levels are the game's skills 1 to 7, our slopes are #ours("trite", first: 1) on Trite and
#ours("trainingday", first: 1) on TrainingDay. They name no map, so the test neither confirms the simulator nor rules it out. It tests only the stock bot's skill, and not
learning or aim.
#check(
  as-steep("trite") and too-flat("trainingday"),
  slopes(map: "trite", first_skill: 0).map(row => (row.player, row.estimate < most(real-slopes))) == (("random play", true), ("script", false)),
  least(estimates(slopes(map: "trainingday", first_skill: 0))) < most(slopes(source: "Petrakis and Tefas").map(row => row.ci_high)),
)

#shown("sarsa_rewards", "The second paper's 37 games among ours", width: 94%)[
  Colour shows our games, and each open mark is one of the paper's. (a) The means agree, but the paper's
  learning games fall into two groups, and the lower group is no better than good random play. (b) In the
  paper's games, reward rises more steeply with kills minus deaths than in ours, and scatters less.
]

*The failed games that the simulator lacks.* The paper's learning games fall into two groups (@sarsa_rewards). Six end at
#paper-games("lowest_failed") to #paper-games("highest_failed") kills minus deaths, and the other #paper-games("games_other") at
#paper-games("lowest_other") to #paper-games("highest_other"). The paper does not remark on these groups. We call a learning game under 50 a _failed game_. Of the paper's games
#percent(failed.published) fail, and of ours only #percent(failed). The paper's other games average
#paper-games("mean_other"), well above our #num(analysed("ours", "mean_learning")). So we trust that DRE-Bot beats random play more than we trust the size of any effect.
#check(
  analysed("published", "games_failed").estimate == 6,
  failed.ci_high < failed.published_ci_low,
  analysed("ours", "mean_learning").ci_high < analysed("published", "mean_other").estimate - 25,
  statistic("slope on score", score: "total_reward").outcome == "lower",
  statistic("residual deviation", score: "total_reward").outcome == "higher",
)

#let altered = switches(all-three, "share near random play")
We screened about 25 altered learners, and found one that fails in #ci(altered, format: percent) of fresh games and keeps the four means
(@questions). It is rewarded with the game's running total, breaks ties by the first action, and may shoot with no opponent in sight. The
paper's text speaks against two of these three changes (§IV-C), so this is no evidence about the authors' program. A bot that gets stuck in
the real game could fail just as well.
#check(
  altered.outcome == "compatible",
  rows("switches_statistics", ..all-three.map(each => (each, true)).to-dict(), statistic: "mean")
    .all(row => row.policy == "frozen" or row.outcome == "compatible"),
)
