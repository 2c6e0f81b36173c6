#import "evidence.typ": *

#let throughout(id) = if across(id) != none [
  It is ahead in #if across(id).conclusion != "robust" [only] #share-of-worlds(id).
]

Two papers taught bots to play _Unreal Tournament 2004_, one by evolving a hierarchy of neural
networks and one with three Sarsa(λ) learners. Their conclusions rest on one or two runs. We repeat
their experiments many times on a fast simulator that is a stand-in for the game, and judge each
claim by a rule that was fixed before the runs.
#if worlds != none [
  Since both papers leave much unsaid, we judge the claims again in many _worlds_, each of which
  reads those points in another way.
]
#if judged.len() == 0 [This study is too small to judge any of the claims.]
#by-verdict(
  "H1",
  [The hierarchy beats a single network in the range of play that it offers. #throughout("H1")],
  [The hierarchy does not beat a single network in the range of play that it offers.],
  [Whether the hierarchy beats a single network stays open.],
)
#by-verdict(
  "H1b",
  [Its best bot does better in damage dealt minus damage taken, by #rows-of("H1b").first().text.estimate
    lives a match.],
  [Its best bot is not the better fighter.],
  [We cannot tell whether its best bot is the better fighter.],
)
#if fails("H2") [
  It outdoes #percent(settled("H2").estimate) of the single networks in every objective, where the
  paper reports all.
]
#if holds("D1") [
  Sarsa(λ) beats random play by #fixed(settled("D1").estimate, 0) kills a game. #throughout("D1")
] else { by-verdict("D1", none, [Sarsa(λ) does not beat random play.], [Whether Sarsa(λ) beats random play stays open.]) }
#if settled("D3") != none {
  let gap = fixed(settled("D3").estimate, 0)
  by-verdict(
    "D3",
    if cells-differ [
      Its two parameters γ and λ move the score by up to #gap kills, which is within the margin that
      we had set for “insensitive”.
    ] else [Its results are insensitive to its parameters γ and λ.],
    [Its parameters γ and λ move the score by up to #gap kills, where the paper saw no pattern.],
    [We can neither confirm nor rule out that its results are insensitive to its parameters γ and λ.],
  )
}
#let learners = validated("sarsa", "mean", "kill_death_difference")
#if learners != none and learners.first().outcome in ("higher", "lower") [
  Our learners score #learners.first().outcome than the published ones
  (#fixed(learners.first().estimate, 0) against #fixed(learners.last().estimate, 0) kills more than
  deaths), so
] else [Because the simulator is a stand-in,]
directions and patterns can be compared with the papers, and absolute scores cannot.
