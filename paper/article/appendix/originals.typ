#import "../numbers.typ": *

#pagebreak(weak: true)
= The papers' figures and tables <originals>

Each is made again from our runs or from the definitions that our code runs on, and has the number that
it has in its paper. We never saw the first paper's figures, so ours follow what its text says of them.
They show these scores, with the paper's numbers for its equations. An explorer last visited node $i$ of
$k$ at decision $t_i$ of $T$, and hit a wall $w$ times; $f$ is the _forget factor_. A path follower ends at
$l$, on its way to the $m$th waypoint $n_m$, and $d$ is distance.

#{
  set math.equation(numbering: "(1)")
  show math.equation.where(block: true): set block(spacing: 0.7em)
  $ F_"explore" = 0.8 / k sum_(i "visited") f^(T - t_i) + 0.2 e^(-w slash 5) $
  $ F_"path" = sum_(i < m) d(n_i, n_(i + 1)) - d(l, n_m) $
  $ F_"damage" = "kills" + "damage to the living opponent" slash 100 $
  $ F_"hit ratio" = "shots that hit" slash "shots fired" $
  $ F_"survival" = -"deaths" - (1 - "health" slash 100) $
}

#let original(paper, kind, number, ..options) = exhibit(
  entry(paper + "_" + kind + "_" + str(number)),
  ..options,
)
#let table-of(number) = original("glavin", "table", number)

#for number in range(1, 10) { original("vanhoorn", "figure", number) }
#for number in (1, 2) { original("glavin", "figure", number) }

#grid(
  columns: (1fr, 1fr),
  gutter: 7mm,
  (1, 2, 3).map(table-of).join(), (4, 5, 6).map(table-of).join(),
)
#for number in range(7, 12) { table-of(number) }
