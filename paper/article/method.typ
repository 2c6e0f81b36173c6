#import "evidence.typ": *

= Method

== The stand-in

The game cannot be redistributed and is too slow for thousands of runs, so we wrote a simulator of
it. It is one flat floor seen from above. Weapons, pickups and the game's own _stock bot_, at its eight
skills, follow the game's public scripts @ut2004scripts. The learning bots' senses follow the
interface that both papers used @pogamut. The two maps, TrainingDay and the ground floor of Trite, are
drawn from published measurements and have the game's own nodes. The engine's code for movement and
sight is not public, and we could not run the game to compare. @differences lists the known
differences.

== Claims, runs and verdicts

We turned each paper's statements into claims, each with a measure and a threshold (@measures). A
claim is _replicated_ if the whole 95% interval of its measure lies on the claim's side of the
threshold, _not replicated_ if all of it lies on the other side, and otherwise _inconclusive_.
Intervals come from resampling whole runs @hesterberg2015, and stand in brackets.
#if data.standing == "full" [
  We made #study.exploration.runs runs of each condition of exploration and path following,
  #study.deathmatch.runs of shooting and of the deathmatch, and #study.sarsa.runs games for each pair
  of γ and λ, all at the papers' own budgets.
] else [This study departs from the planned runs, as @deviations lists.]
Evolution, the choice of a run's best bots, and their reported scores use three separate sets of
episodes, so luck in training does not enter a result.

To compare two fronts we use their _hypervolume_ @zitzler1999. This is the volume of all scores that
some member of the front reaches or beats, measured from a fixed poor score. It grows when a front is
better in any objective, or offers a wider choice. To show that γ and λ matter little, it is not
enough to find no effect. We test whether all 16 pairs are equivalent @schuirmann1987 within
#rows-of("D3").first().threshold kills, a quarter of the published gain from learning.

== Two plans

The first plan fixed the claims, their thresholds and our _readings_ of the points that the papers
leave open (@readings). It was written before the simulator existed, and gave version 1.0.0. That
version missed the published games by far, and checking it against the game's scripts showed rules
that it had wrong. The second plan was written after those results, after that check, and after small
pilots, and before the corrected simulator's full runs. It changes
#data.plan.readings.filter(entry => "before" in entry).len() readings and adds the claims whose ids
end in a letter. It is therefore not blind, and @verdicts shows the first plan's verdicts beside the
new ones. Neither plan was lodged with a registry. No reading was chosen by its fit, except that the
skill of DRE-Bot's opponents, which the paper does not give, is the level at which random play scores
nearest the paper's.

== Worlds

A verdict under one set of readings may be owed to those readings. A _world_ is one choice for every
open reading. The first paper gives no number to match, so we vary its readings together in an
orthogonal design @plackett1946. The second paper prints its games, so we keep only the worlds whose
means lie within three standard errors of them @vernon2010. We match on the random games first, and
then on the learners. A claim is _robust_ if at least 90% of its worlds' estimates lie on its side of
the threshold, _fails throughout_ if at most 10% do, and otherwise _depends on the reading_. The
worlds are our own guesses, so these shares are no probabilities.
#if worlds != none [
  #if not worlds.own [
    *This build did not play the worlds. What this article says of them and of the further experiments
    is quoted from the published study.*
  ]
  #if worlds.designed > 0 [The first paper has #counted(worlds.designed, "world").]
  #worlds.stages
] else if data.worlds != none [
  This build did not play the worlds. The published ones vary the planned study and not this one, so
  we only quote their outcome: #data.worlds.tally
] else [This build did not play the worlds.]

#let statistic-name(row) = {
  let who = if row.policy == "random" [Random play:] else [Learners:]
  let what = if row.statistic == "mean" [
    mean #if row.score == "total_reward" [total reward] else [score]
  ] else if row.statistic == "deviation" [standard deviation of the score] else [
    share of games with a score under 50
  ]
  [#who #what]
}

#if data.validation.len() > 0 [
  = How near the stand-in comes <nearness>

  The second paper's 37 games are the only numbers against which the simulator can be tested
  (@nearness-table).
  #let misses = data.validation.filter(row => row.outcome in ("higher", "lower"))
  #if rows-of("D6").first().verdict == "calibration failed" [
    *The calibration failed:* at no skill of the opponents does random play come near the paper's score.
  ] else if rows-of("D6").first().verdict == "calibrated" [
    The calibration picks opponents of skill #described("play", "random", "opponent_skill").estimate.
  ]
  #if misses.len() == 0 [None of the differences can be told from chance.] else [
    Our games differ from the paper's in #misses.len() of the #data.validation.len() statistics. We moved
    no setting to close these gaps.
  ]
  #let above = data.published_games_above_ours
  #if above > 0 [Of the paper's 32 learning games, #above beat the best of ours.]

  #long-table(
    [
      *Our games beside the published ones.* Ours is higher or lower if the 95% interval of the
      difference excludes zero. Only the first row had a say in the calibration.
    ],
    ruled(
      ([Statistic], [Ours], [The paper's], [Ours is]),
      data.validation.zip(data.published_statistics).map(((row, theirs)) => (
        statistic-name(row), row.text.full, theirs.text.full, row.outcome,
      )),
      size: 8.5pt,
    ),
  ) <nearness-table>

  #if worlds != none and worlds.predictions != "" [
    The worlds give a fairer test, since they do not rest on one reading. Those that match the random
    games were picked without any learning game, so their learners are a prediction#see-world(
      "worlds_predictions",
    ). #worlds.predictions

    #world-figure("worlds_predictions")
  ]
]
