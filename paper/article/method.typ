#import "numbers.typ": *

#let (game, evolution, exploration, shooting, deathmatch, sarsa, ..) = data.settings
#let reference = one("reference_points", reference: "planned")
#let following = data.settings.path_following

= Method <method>

*The simulator.* The game cannot be redistributed and is too slow for thousands of runs, so we wrote a
simulator of one flat floor of it. Weapons, pickups and the stock bot, at its eight skill levels, follow the
game's public scripts @ut2004scripts. The bots' senses follow a later version of the interface that
both papers used @pogamut. The two maps, the small TrainingDay and the larger Trite, are drawn from
published measurements @pogamut @botcontest @survey. We could not run the game itself.

#figure(
  ruled(
    ([], [Runs], [Task], [Learner]),
    (
      (
        [Explorer], num(exploration.runs), [#exploration.seconds s on each map; visits fade by #exploration.forget.map(str).join(" or ") a decision],
        [
          Elman network, #exploration.hidden hidden units. Evolution strategy with #exploration.parents parents and
          #exploration.parents children, until #exploration.patience generations bring no gain
        ],
      ),
      ([Path follower], num(following.runs), [#following.seconds s\* on each map], [As for the explorer]),
      (
        [Shooter], num(shooting.runs), [#shooting.seconds s in an empty room],
        [Elman network, #shooting.hidden hidden units. NSGA-II, #shooting.population bots for #shooting.generations generations],
      ),
      (
        [Selector], num(deathmatch.runs),
        table.cell(rowspan: 2)[#deathmatch.seconds s\* on Trite, against one stock bot of skill #deathmatch.opponent_skill],
        [LSTM network, #deathmatch.selector_hidden hidden units. NSGA-II as for the shooter],
      ),
      ([Single network], num(deathmatch.runs), [Elman network, #deathmatch.monolithic_hidden hidden units. NSGA-II as for the shooter]),
      (
        [DRE-Bot], [#sarsa.runs a cell], [#sarsa.deaths deaths on TrainingDay\*, against #sarsa.opponents stock bots of skill #num(described("play", "sarsa", "opponent_skill"))\*],
        [Sarsa(λ), with α = #sarsa.alpha and a share ε = #sarsa.epsilon of random actions; γ and λ each #sarsa.gamma.map(str).join(", ", last: " or ")],
      ),
      table.hline(stroke: 0.4pt),
      ..(
        ([Elman weights], [Start within ±#evolution.elman_init, with normal mutations of standard deviation\* #evolution.elman_mutation]),
        ([LSTM weights], [Start within ±#evolution.lstm_init, with Cauchy mutations of scale #evolution.lstm_mutation]),
        ([Episodes], [#evolution.episodes\* for a bot's fitness (the paper's number for shooting), #evolution.select_episodes\* to pick a run's best bots, #evolution.test_episodes\* to test them]),
        ([Decisions], [One every #game.decision_period s\*, which is the default of the game's interface for bots]),
        ([Hypervolume\*], [From the reference point of damage #num(reference.damage), survival #num(reference.survival) and exploration #num(reference.exploration)]),
      ).map(((name, value)) => (name, table.cell(colspan: 3, value))),
    ),
    columns: (auto, auto, 1fr, 1.7fr),
    size: 8.5pt,
    inset: (x: 4pt, y: 2.4pt),
  ),
  caption: [*The methods' parameters.* The numbers of runs and the values with a star are ours. The rest are the papers'.],
  placement: top,
) <parameters>
#check(
  sarsa.gamma == sarsa.lambda,
  ("hidden", "parents", "patience").all(key => exploration.at(key) == following.at(key)),
  ("population", "generations").all(key => shooting.at(key) == deathmatch.at(key)),
)

*Runs.* Every run has its paper's budget (@parameters). One choice of ours favours the hierarchy: its explorer is the best of
#deathmatch.explorer_runs evolved ones, since many runs give a poor one. One set of episodes drives evolution, a second picks a run's best bots,
and a third tests them. Brackets hold 95% intervals, most of them from resampling whole runs @hesterberg2015.

*Verdicts.* We gave each claim a name such as H1, a measure and a threshold (@claims). A claim is
_replicated_ if its whole interval lies on the claim's side of the threshold, _not replicated_ if the whole
interval lies on the other side, and otherwise _inconclusive_. Where a paper has only a word, such as “seldom”,
the threshold is our own number for that word.

*Measures.* We compare fronts by their _hypervolume_ @zitzler1999. Each bot spans a box from a fixed poor
reference point to its own three objectives, and the hypervolume is the volume that these boxes cover together. To say who wins
a match, we add damage and survival to a _net score_: kills minus deaths, with fractions for wounds. A bot _breaks even_ at zero.
The net score is generous, since it credits wounds that the opponent survives, so we also give whole kills minus deaths.

*Readings and worlds.* The papers leave many points open, such as how often a bot makes a decision. A _reading_ is our choice
on one such point, and the main study takes one reading of each (@readings). A _world_ is one combination of readings, and our
multiverse analysis repeats the experiments in many worlds (@worlds). Where a paper is explicit we follow it, with the
#data.plan.differences.len() exceptions in @text-differences, about half of which come from the game's rules.

*What we knew when.* The plan was fixed before these runs, but it is our fourth. We wrote it knowing three earlier versions
of the study and several hundred pilot settings, and lodged it with no registry. This version corrects three defaults that
contradicted the papers' text, and one correction was known to favour the hierarchy (@history).
#check(data.plan.history.len() == 4)
