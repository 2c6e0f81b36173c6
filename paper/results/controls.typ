#import "/findings.typ": *

== What the simulator allows

A low evolved score can mean that the search failed, or that the task cannot be done here. To tell
the two apart, bots that we wrote down play the same tasks with the same body (@controls). The tour
knows the map, so it shows only that the time suffices. The path follower has the evolved one's
inputs, and the shooter is the paper's own network with weights that we constructed, so these two
show what evolution could have found.
#for row in data.controls.filter(row => row.score == "damage") [
  The constructed shooter does a damage of #row.text.full, in kills, and the evolved ones
  #row.text.evolved on average.
]

#let scores = (
  fitness: [Fitness],
  coverage: [Coverage (share of nodes)],
  wall_hits: [Wall hits],
  items: [Items reached],
  damage: [Damage (kills)],
  hit_ratio: [Hit ratio],
)
#long-table(
  [
    *The positive controls beside the evolved champions,* on test episodes. A control's score is its
    mean over runs, with the 95% interval. The best run is picked on selection seeds.
  ],
  ruled(
    ([Control], [Map], [Score], [Control's], [Evolved, mean], [Evolved, best run]),
    data.controls.map(row => (
      row.control,
      narrow(map-title(row.map), 25mm),
      scores.at(row.score),
      row.text.full,
      row.text.evolved,
      row.text.best_evolved,
    )),
    size: 8.5pt,
  ),
) <controls>
