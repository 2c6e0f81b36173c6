#import "numbers.typ": *

#let fractions = net("hierarchy").estimate - described("fighters", "hierarchical", "kills_minus_deaths").estimate

= How we tested the claims <method>

*The stand-in.* The game cannot be redistributed and is too slow for thousands of runs, so we wrote a
simulator of one flat floor of it. Weapons, pickups and the stock bot, at its eight skills, follow the
game's public scripts @ut2004scripts. The learners' senses follow a later version of the interface that
both papers used @pogamut. The maps, TrainingDay and the ground floor of Trite, are drawn from
published measurements @pogamut @botcontest @survey. We could not run the game to compare. @differences lists the differences that
we know of.

*Runs.* We made #claim("E6").runs runs of each condition of exploration and path following,
#claim("H1").runs of shooting and of the deathmatch, and #claim("D3").runs games a cell,
all with the papers' budgets. One choice favours the hierarchy: its explorer is the best of ten evolved
ones, since many runs give a poor one. One set of episodes drives evolution, a second picks a run's best bots, and a
third gives their _test_ scores, so that luck in training does not enter a result. Brackets hold 95%
intervals, most of them from resampling whole runs @hesterberg2015.
#check(claim("S1").runs == claim("H1").runs)

*Verdicts.* We gave each claim a measure and a threshold, and a name such as H1 (@claims). A claim is
_replicated_ if its whole interval lies on the claim's side of the threshold, _not replicated_ if all of
it lies on the other side, and otherwise _inconclusive_. Where a paper has only a word, such as “seldom”,
the threshold is our own number for that word.

*Measures.* We compare fronts by their _hypervolume_ @zitzler1999. Each bot spans a box from a fixed poor
score to its own three scores, and the hypervolume is the volume that these boxes cover together. It does not say who wins a match. For
that we add damage and survival to a _net score_, which is kills minus deaths with fractions for wounds,
in _lives_ a match. We say that a bot _breaks even_ at a net score of zero. That is generous, since it gives
credit for wounding an opponent who survives, and for health collected above the normal 100. The fractions add
#num1(fractions) lives to the hierarchy's score.
#check(fractions > 0)

*Readings and worlds.* The papers leave many points open. Neither says how often its bot makes a decision,
for example, and the second does not say what its bot does when two actions have the same value. Our main
study takes one _reading_ of each point, and departs from one detail of the second paper's algorithm (@readings). To see whether a verdict is owed to those choices, we
repeat the experiments in many _worlds_, each of which is one combination of readings (@worlds).

*What we knew when.* The plan was fixed before this version's new runs, but it is our third, and it was
written with the results of two earlier versions and of several hundred pilot settings in view. The first
paper's main runs are unchanged from the second version, so we knew their results in full. The
verdict on γ and λ turned between the first version and the second. No plan was lodged with a
registry. @history gives each change and the earlier verdicts.
#check(
  one("earlier_verdicts", version: "1.0.0", id: "D3").verdict == "replicated",
  one("earlier_verdicts", version: "1.1.0", id: "D3").verdict == "not replicated",
)
