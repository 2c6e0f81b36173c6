#import "/findings.typ": *

== Exploration

A recurrent network steers by its wall rays alone, and is paid for the nodes that it has visited
lately and for avoiding walls. A visit fades by the forget factor _f_ at each decision. We made
#strategy(study.exploration) for each map and each _f_#see("vanhoorn_figure_4",
"vanhoorn_figure_5", "exploration_trajectories").

#feature("exploration_trajectories")

#finding(
  "E1",
  per-map(
    [Going from _f_ = 0.99 to 0.999 takes the champions' coverage],
    phrase: t => [from #t.second to #t.first, a change of #t.full,],
  ),
  holds: [the longer memory does make for wider exploration],
  fails: [the longer memory does not make for wider exploration],
)
#finding(
  "E2",
  per-map[At _f_ = 0.99 the share of nodes covered in an episode is],
  holds: [these bots do leave much of the map unvisited],
  fails: [these bots are not confined to one part of the map],
)
#finding(
  "E3",
  per-map[The best fifth of runs at _f_ = 0.999 reach a coverage of],
  holds: [the best explorers do get round nearly all of the map],
  fails: [even the best explorers miss a good part of the map],
  remark: [
    A scripted tour with the same body, which is given the map, covers
    #control("exploration", "coverage") (@controls).
  ],
)
#finding(
  "E4",
  per-map[Their mean number of wall hits in an episode is],
  holds: [they do keep clear of the walls],
  fails: [they run into walls too often to call it seldom],
  remark: [The scripted tour's is #control("exploration", "wall_hits").],
)
#finding(
  "E5",
  once(t => [
    Of the gain in test fitness up to generation 100, the share made by generation 20 is #t.first
    on TrainingDay and #t.second on Trite, a difference of #t.full.
  ]),
  holds: [Trite does take longer to learn],
  fails: [Trite takes no longer to learn],
)
#finding(
  "E5b",
  once(t => [By each generation's best training score, those shares are #t.first and #t.second, a difference of #t.full.]),
  holds: [the training curve does rise more slowly on Trite],
  fails: [the training curve rises no more slowly on Trite],
)
#finding(
  "E6",
  once(t => [
    The champions' test fitness is #t.first on TrainingDay and #t.second on Trite, a gap of
    #t.full.
  ]),
  holds: [fitness does end lower on Trite],
  fails: [fitness ends no lower on Trite],
  remark: [This is a weak test: unreachable nodes cap the fitness on Trite (R6).],
)
#finding(
  "E7",
  once(t => [
    If only reachable nodes counted, that gap of #t.second would shrink by #t.first. The claim needs
    it to shrink by more than half, and the amount by which it does so is #t.full.
  ]),
  holds: [the unreachable nodes do account for more than half of the gap],
  fails: [the unreachable nodes account for half of the gap at most],
)

#let share = described("jump", "trainingday", "share_of_runs")
#if share != none [
  *From one loop to both.* The paper's run on TrainingDay makes a last jump in generation 23,
  which it puts down to finding the second loop of the eight.
  #if share.estimate == 0 [
    None of our runs gets as far as a coverage of 0.8#see("exploration_jump").
  ] else [
    In #percent(share.estimate) of our runs the best bot passes a coverage of 0.8, on average in
    generation #shown(described("jump", "trainingday", "generation")). That one generation adds
    #shown(described("jump", "trainingday", "rise")) to the best coverage so
    far#see("exploration_jump").
  ]
]
