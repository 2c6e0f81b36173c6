#import "numbers.typ": *

= Introduction <papers>

#shown("deathmatch_game", "The first paper's deathmatch, in our simulator", placement: bottom)[
  (a) An evolved hierarchy meets the game's weakest bot. The picture is for people; the bot gets
  only its sensors. (b, c) The median run's most damaging bot of each kind, in its match of median coverage, with a ring where each life starts. The hierarchy switches
  between its parts, and the single network spins as it drifts through a few rooms. (d) The first paper's main comparison,
  with one point a run. The hypervolume sums up damage, survival and exploration (@method).
]

In a first-person shooter a bot must find its way round a map, collect health and weapons, and kill its
opponents more often than they kill it (@deathmatch_game). Two papers split this job into parts that
are learned separately, and tested the idea in Unreal Tournament 2004. Experiments in that game are
slow. Each paper reports one or two learning runs of a condition and no statistical test, and each says that more
runs are needed. We supply the runs. We found the code of neither paper, so we rebuilt the experiments from their
text, without their authors. We ask whether the claims hold (@main-results), how good the bots are (@how-good),
what holds them back (@steps), and how far our simulator can be trusted (@match). A reference such as “§III-E” is to a
section of the paper under discussion.

== The first paper: an evolved hierarchy of networks

Van Hoorn, Togelius and Schmidhuber @vanhoorn2009 give their bot only what a player could know: the
distances to the walls, the rough directions of enemies, the way to the next waypoint, its health and
whether it is being hurt (§II-B). It can move, turn and shoot, with no help in aiming. Its networks are trained by
_evolution_, which keeps the fittest of a population and adds copies of them with randomly changed, or _mutated_, weights.

Three recurrent networks @elman1990 evolve on tasks of their own (§III-A to C). An _explorer_ is paid for visiting the map's
navigation points, or _nodes_, and for avoiding walls. A _path follower_ is paid for its progress along a route, and a
_shooter_ for hitting a target that stands still. The three are then frozen, and a fourth network, the _selector_,
evolves to switch between them. We call the whole a _hierarchy_ (@vanhoorn_figure_3).

#shown("vanhoorn_figure_3", "The hierarchy", width: 92%)[
  At each decision, the selector picks the network whose action is carried out. The numbers are a network's inputs, hidden
  units and outputs. Drawn after the first paper's figure 3.
]

The selector evolves in a _deathmatch_ against the weakest of the _stock bots_ that come with the game
(§III-D). It has three objectives: exploration, _damage_, which counts the bot's kills, and _survival_, which counts its
deaths against it. Wounds count as fractions. One bot _dominates_ another if it is as good in every objective
and better in one. The algorithm, NSGA-II @deb2002, returns a _front_ of bots that no other dominates.

The main claim is that *the hierarchy solves this task better than a single network* that evolves for
the whole task (§V). The paper does not claim that the hierarchy beats the stock bot, only that it wins some
firefights (§III-D). Our copy of the paper lacks its figures, and its text gives no fitness values, so we can compare
none with ours.

== The second paper: three Sarsa(λ) learners

Glavin and Madden's _DRE-Bot_ @glavin2012 is always in one of three modes: Danger, Replenish or Explore
(§IV-A). Each mode has a small table of the values of its actions, such as “shoot” or “go to a pickup”,
and learns these values from rewards by Sarsa(λ) @sutton1998. A kill earns 1 and a death −1, beside smaller rewards.
The learning rate α says how far each reward moves a value, the discount γ how much later rewards count, and the trace
decay λ how far back a reward is credited. A game lasts until DRE-Bot's 200th death (§V-A), and its result is DRE-Bot's
_kills minus deaths_.

The paper prints 37 games: five of random play, and two in each of the 16 cells of a grid of γ and λ (§V-B). The main claim is
that *learning beats random play*, with #num(analysed("published", "mean_learning")) kills minus deaths against
#num(analysed("published", "mean_random")). The paper also finds its results relatively insensitive to γ and λ (§VI).

== Related work

Both groups went on. Van Hoorn et al. report later controllers, with other sensors and tuned learning, that beat the weakest
stock bot (§IV). We found no paper on them, but code that descends from the group's survives in MM-NEAT @mmneat, and Risi and
Togelius survey the wider field of evolved networks in games @risi2017. Glavin and Madden turned to learning how to shoot
@glavin2015shooting, and to rewards that arrive several decisions after their cause @glavin2015clusters.

Our methods answer three known problems. Fitness that is measured in a game is noisy, so evolution can select luck
@jin2005; we therefore test every evolved bot on fresh episodes. Results in reinforcement learning vary widely between runs
@henderson2018, and point estimates from a few runs can mislead @agarwal2021; we therefore judge by intervals over many
runs. And a result can hang on choices that nobody had a reason to make one way. A _multiverse analysis_ repeats an analysis
under all such choices @steegen2016, and we apply that idea to the choices that the two papers leave open.
