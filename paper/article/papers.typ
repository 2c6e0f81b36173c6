#import "evidence.typ": *

= What the papers did and claimed

In a first-person shooter a bot must find its way round a map, collect health and weapons, and kill
its opponents more often than they kill it. Both papers split this job into parts that are learned
separately, and both tested the idea in _Unreal Tournament 2004_. The game runs in about real time,
so they could afford only one or two runs and made no statistical test. Both ask for more runs. We
found the code of neither, so we rebuilt the experiments from the papers' text, without their
authors.

== An evolved hierarchy of networks

Van Hoorn, Togelius and Schmidhuber @vanhoorn2009 give their bot only what a player could see: the
distance to the walls along 12 rays, nearby enemies in slices of its view, the way to the next
waypoint, and its health. It can move, turn and shoot, and gets no help with aiming. They evolve three
recurrent networks @elman1990, each on a task of its own (@article-vanhoorn_figure_3).

#again("vanhoorn_figure_3", width: 88%)[
  *The first paper's hierarchy.* Three networks are evolved and then frozen. At each decision a
  fourth, the selector, picks the one that acts. Sizes are inputs, hidden units and outputs.
]

#set math.equation(numbering: "(1)")

The _explorer_ is paid for having lately visited the map's $k$ navigation points, or _nodes_, and for
avoiding walls. If it last visited node $i$ at decision $t_i$ of $T$, and hit a wall $w$ times, then
$ F_"explore" = 0.8 / k sum_(i "visited") f^(T - t_i) + 0.2 e^(-w \/ 5), $ <explore>
where the forget factor $f$ sets how fast a visit fades. The _path follower_ is paid for the length
of its route up to the next waypoint $n_m$, less the distance from its last position $l$ to there:
$ F_"path" = sum_(i=1)^(m-1) d(n_i, n_(i+1)) - d(l, n_m). $
The _shooter_ faces a target that stands still, and has two objectives:
$ F_"damage" = "kills" + "damage to the living opponent" \/ 100, $ <damage>
$ F_"hit ratio" = "shots that hit" \/ "shots fired". $
These three are then frozen, and a _selector_ is evolved to switch between them in a match against
the game's weakest bot. Its objectives are damage, exploration and
$ F_"survival" = -"deaths" - (1 - "health" \/ 100). $ <survival>

With several objectives there is no single best bot. One bot _dominates_ another if it is as good in
every objective and better in one. The evolutionary algorithm, NSGA-II @deb2002, returns a _front_ of
bots that no other dominates. The paper's main claim is that *the hierarchy beats one monolithic
network* evolved for the whole game, so clearly that every monolithic bot is dominated. It rests on one
run of each. Our copy of this paper lacks its figures, and we never saw them. We took its claims from
its text, and compare none of its scores with ours.

== Three Sarsa(λ) learners

Glavin and Madden's DRE-Bot @glavin2012 is always in one of three modes: Danger, Replenish or Explore
(@article-glavin_figure_1). Each mode has a small table $Q$ of the values of its actions, such as
“shoot” or “go to an item”, and the game aims its shots for it. Each table learns by Sarsa(λ)
@sutton1998. After action $a$ in state $s$ has brought reward $r$ and led to action $a'$ in state
$s'$, the trace $e(s, a)$ is set to 1 and every entry is updated:
#math.equation(block: true, numbering: none)[
  $Q <- Q + alpha [r + gamma Q(s', a') - Q(s, a)] e, quad e <- gamma lambda e.$
]
The discount γ says how much later rewards count, and λ how far back a reward is credited. The
learning rate α and the share ε of random actions are both 0.2. A kill is worth 1 and a death −1,
beside smaller rewards. A game against two of the game's bots lasts until DRE-Bot's 200th death, and
its _score_ is its kills minus its deaths.

#again("glavin_figure_1", width: 80%)[
  *The second paper's DRE-Bot.* The first mode whose condition holds is in charge, and each mode has
  its own learner.
]

The paper prints two games for each of 16 pairs of γ and λ, and five games of random actions. It
claims that *learning beats random play*, with a score of #fixed(theirs("mean_learning").estimate, 0)
against #fixed(theirs("mean_random").estimate, 0), and that *γ and λ matter little*.
