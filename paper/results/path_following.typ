#import "/findings.typ": *

== Path following

The path follower also gets the bearing and distance of the next waypoint, and is paid for
progress along a route from item to item. We made #strategy(study.path_following) on each
map#see("vanhoorn_figure_6", "vanhoorn_figure_7").

#finding(
  "P1",
  per-map[Of the gain in test fitness up to generation 100, the share made by generation 20 is],
  holds: [most of the learning does come early],
  fails: [a quarter or more of the learning comes after generation 20],
  remark: [
    The champions travel #control("path_following", "fitness", column: "evolved"), in game units. A
    script with the same two inputs travels #control("path_following", "fitness") (@controls).
  ],
)
#finding(
  "P1b",
  per-map[By each generation's best training score, that share is],
  holds: [the training curve does level off early],
  fails: [the training curve goes on rising after generation 20],
)
