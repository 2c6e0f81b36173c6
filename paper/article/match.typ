#import "numbers.typ": *

#let statistic(policy, name, score) = one("validation", policy: policy, statistic: name, score: score)
#let (score, reward) = ("kill_death_difference", "total_reward")
#let theirs(row) = (estimate: row.published, ci_low: row.published_ci_low, ci_high: row.published_ci_high)
#let means = rows("validation", statistic: "mean")
#let failed = statistic("sarsa", "share near random play", score)
#let paper-games(quantity) = num(analysed("published", quantity))

= How near the stand-in comes <match>

The second paper's 37 games are the only numbers against which the simulator can be held. Our games
match them in all four means: the score and the total reward, of random play and of the learners
(@sarsa_rewards, @validation). *We fitted the simulator to these means, so matching them does not
validate it.* The paper does not give its
opponents' skill, so we took the level at which random play scores nearest the paper's, which is the
second lowest. We also chose two readings because they fit: that weapons stay in place when they are
picked up, and that every award of the game's adrenaline points earns a reward. Without those two, our
previous version missed both the learners' score and the reward of random play. The second was also meant to match how steeply
reward rises with the score, but ours still rises more slowly.
#check(
  means.len() == 4 and means.all(row => row.outcome == "compatible"),
  described("play", "sarsa", "opponent_skill").estimate == 1,
  data.plan.readings.filter(each => "fitted" in each).map(each => each.id) == ("R19", "R23"),
)

#shown("sarsa_rewards", "The second paper's 37 games among ours")[
  Colour shows our games, and each open mark is one of the paper's. (a) The means agree, but the paper's
  learning games fall into two groups, and the lower one is no better than good random play. (b) In the
  paper's games reward follows the score more steeply, and more tightly, than in ours.
]

Beyond the means, the fit is poor. The paper's learners fall into two groups.
Six of its 32 games score #paper-games("lowest_failed") to #paper-games("highest_failed"), and the other
#paper-games("games_other") score #paper-games("lowest_other") to #paper-games("highest_other"). We call a
learning game with a score under 50 a _failed game_. Our games form one group, and only #percent(failed)
fail. Their mean is #num(analysed("ours", "mean_learning")), against #paper-games("mean_other") for the
paper's successful games. So the two means agree only because the failed games pull the paper's down.
@failed-games asks what could cause such failures. The paper also speaks of nearly constant combat
(§V-B), while our learners spend #percent(described("play", "sarsa", "explore_share")) of their decisions in
the mode Explore. Until these differences are explained, we trust that the learners beat
random play more than we trust the size of any effect.
#check(
  analysed("published", "games_failed").estimate == 6,
  rows("validation").filter(row => row not in means).all(row => row.outcome in ("higher", "lower")),
  failed.ci_high < failed.published_ci_low,
  analysed("ours", "mean_learning").ci_high < analysed("published", "mean_other").estimate - 25,
  statistic("sarsa", "slope on score", reward).outcome == "lower",
  statistic("sarsa", "residual deviation", reward).outcome == "higher",
)

#let matched = rows("worlds", paper: "glavin", passed: true).filter(row => row.stage > 1)
#let as-often = matched.filter(row => row.learner_near_random >= predicted("near_random").published)
Other readings do little better (@worlds). Of #matched.len() worlds that match all four means, only
#as-often.len() has as many failed games as the paper. The paper's scores are lower with _long traces_, which credit a reward
far back, though this may be chance. No world gives so negative an effect, and most give a
positive one.
#check(analysed("published", "long_traces").ci_high > 0)
#check(as-often.len() == 1, predicted("contrast").share_below == 0, predicted("contrast").median > 0)

#let switched(row) = switches(all-three, row.statistic, policy: row.policy, score: row.score)
#let line(name, row, format) = {
  let marked(row) = [#ci(row, format: format)#if row.outcome != "compatible" [ \*]]
  (name, ci(theirs(row), format: format), marked(row), marked(switched(row)))
}
#figure(
  ruled(
    ([], [The paper], [Our main study], [With three switches]),
    (
      line([Random play: mean score], statistic("random", "mean", score), num),
      line([Random play: mean total reward], statistic("random", "mean", reward), num),
      line([Learners: mean score], statistic("sarsa", "mean", score), num),
      line([Learners: mean total reward], statistic("sarsa", "mean", reward), num),
      line([Standard deviation of their scores], statistic("sarsa", "deviation", score), num),
      line([Failed games], failed, percent),
      line([Score with long traces (γλ ≥ 0.36) minus none (γλ = 0)], statistic("sarsa", "effect of long traces", score), num),
      line([Slope of reward against score], statistic("sarsa", "slope on score", reward), num2),
      line([Standard deviation of reward about that line], statistic("sarsa", "residual deviation", reward), num1),
    ),
    size: 8.5pt,
  ),
  caption: [
    *Our games of DRE-Bot beside the published ones.* A star marks a statistic whose difference from the
    paper's has an interval that excludes zero. @failed-games explains the last column.
  ],
  placement: top,
) <validation>
