#import "/findings.typ": *

#let (kills, reward) = ("kill_death_difference", "total_reward")
#let theirs(quantity, score: kills) = analysed("published", score, quantity)
#let ours(quantity, score: kills) = analysed("ours", score, quantity)
#let value(row) = row.text.estimate
#let skill = described("play", "random", "opponent_skill").estimate
#let cells = study.sarsa.gamma.len() * study.sarsa.lambda.len()

== DRE-Bot

DRE-Bot has three Sarsa(λ) learners, for danger, replenishing and exploring, and starts each game
knowing nothing. We played #counted(study.sarsa.runs, "game") of
#counted(study.sarsa.deaths, "death") in each of #counted(cells, "cell") of the γ-λ grid, and as
many with random actions, on #map-title(study.sarsa.map) against
#counted(study.sarsa.opponents, "stock bot") of skill
#skill#see("sarsa_rewards", "sarsa_grid").
#let capped = ("sarsa", "random").map(policy => described("play", policy, "capped").estimate)
#if capped.sum() == 0 [Every game ran to its last death.] else [
  The time limit cut short #fixed(100 * capped.first(), 1)% of the learning games and
  #fixed(100 * capped.last(), 1)% of the random ones; they count as they stood.
]

#feature("sarsa_rewards")

#finding(
  "D1",
  once(t => [
    Kills minus deaths average #t.first with learning and #t.second without, a gain of #t.full.
  ]),
  holds: [learning does win more fights than random play],
  fails: [learning wins no more fights than random play],
  remark: [The published games give #theirs("gain").text.full.],
)
#finding(
  "D2",
  once(t => [
    Total reward averages #t.first with learning and #t.second without, a gain of #t.full.
  ]),
  holds: [learning does earn more reward],
  fails: [learning earns no more reward],
  remark: [The published games give #theirs("gain", score: reward).text.full.],
)
#finding(
  "D3",
  once(t => [
    In kills minus deaths the best cell averages #t.first and the worst #t.second, a difference of
    #t.full. The upper limit is the smallest margin within which all cells could be called
    equivalent; the plan's margin is #rows-of("D3").first().threshold.
  ]),
  holds: [no choice of γ and λ in the grid matters by as much as the margin],
  fails: [the choice of γ and λ matters by more than the margin],
  remark: {
    if cells-differ and rows-of("D3").first().verdict != "not replicated" [
      Yet the cells do differ, for the interval excludes zero.
    ]
  },
)
#finding(
  "D3b",
  once(t => [As a share of our own gain from learning, the largest difference between cells is #t.full.]),
  holds: [γ and λ matter by less than a quarter of that gain],
  fails: [γ and λ matter by a quarter of that gain or more],
)
#finding(
  "D4",
  once(t => [
    The correlation is #t.full in our learning games and #theirs("correlation_with_reward").text.full
    in the published ones. Reward contains kills, so this is no evidence of anything else.
  ]),
)
#finding(
  "D5",
  once(t => [
    Between two runs of the grid, the cells' rewards have a mean correlation of #t.full.
  ]),
  holds: [one run of the grid does say next to nothing about another],
  fails: [runs of the grid share a pattern],
  remark: [The paper's two runs have #value(theirs("correlation_between_runs", score: reward)).],
)
#finding(
  "D5b",
  once(t => [That correlation is not significant at 5% in a share of #t.full of the pairs of runs.]),
  holds: [two runs would mostly show no clear pattern],
  fails: [two runs would often show the pattern],
)
#finding(
  "D6",
  once(t => [
    The random policy's kills minus deaths average #t.full, beside the paper's
    #rows-of("D6").first().published.
  ]),
  remark: if study.sarsa.opponent_skill == "calibrated" [
    The opponents' skill was chosen to bring the two as near as it can#see("sarsa_calibration"), so
    this is no test of the claim.
    #if rows-of("D6").first().verdict == "calibration failed" [
      At no level is our score within three standard errors of the paper's.
    ]
    #let edge = ("0": [weakest], "7": [strongest]).at(str(skill), default: none)
    #if edge != none and study.sarsa.skill_offset == 0 [
      The choice fell on the #edge opponents that there are, so no level can close a gap that
      remains.
    ]
  ],
)

#description-table(
  "play",
  (sarsa: [Learning], random: [Random]),
  (
    danger_share: [Share of decisions in Danger mode],
    replenish_share: [in Replenish mode],
    explore_share: [in Explore mode],
    life_length: [Length of a life (game s)],
  ),
  [*How DRE-Bot spends its time:* means over runs, 95% intervals.],
)

*A check that comes free.* At γ = 0 a trace vanishes after one step, so every λ is the same
algorithm.
#let (shared, identical) = ("shared_seed_runs", "shared_seed_runs_identical").map(quantity => (
  ours(quantity, score: reward)
))
#let chance = ours("p_lambda_at_gamma_0", score: reward)
#if shared == none and chance == none [This study has no such cells to compare.]
#if shared != none [
  Under one seed the games must then be identical.
  #if identical.estimate == shared.estimate [
    They are, in total reward, for #value(identical) of #value(shared) seeds.
  ] else [
    *They are not,* for #(shared.estimate - identical.estimate) of #value(shared) seeds: the
    learner has a bug.
  ]
]
#if chance != none [
  Under different seeds λ should show no effect on reward there, and
  #if chance.estimate >= 0.05 [shows none] else [*yet it shows one,* as chance alone does in one
  study of twenty] (_p_ #if chance.estimate >= 0.001 [=] #p-value(chance.estimate)).
]

== What the published games could have missed

The second paper lists all of its games, so they can go through the same analysis as ours
(@published). Finding no pattern in #value(theirs("games")) games is weak evidence that there is
none. Games of one cell differ with a standard deviation of #value(theirs("sd_within_cells")) in
kills minus deaths. To be found four times in five, an effect of γ or λ may have to separate its
best and worst level by #value(theirs("detectable_gamma")), where the whole gain from learning is
#value(theirs("gain"))#see("sarsa_power"). The smallest margin within which those games show all
cells to be equivalent is #theirs("largest_cell_difference").text.ci_high.

#for (factor, symbol) in (gamma: [γ], lambda: [λ]) {
  let (range, power) = ("range_", "paper_power_").map(prefix => ours(prefix + factor))
  if range != none [
    Our levels of #symbol span #value(range), from #symbol =
    #ours("worst_" + factor).estimate at the bottom to #ours("best_" + factor).estimate at the
    top#if power != none [, which the paper's design would detect
    #percent(power.estimate) of the time].
  ]
}

#let line(name, quantity, format: shown) = (
  name,
  ..for score in (reward, kills) {
    (theirs, ours).map(source => {
      let row = source(quantity, score: score)
      if row == none [--] else { format(row) }
    })
  },
)
#let as-p = row => p-value(row.estimate)
#figure(
  block(breakable: false, ruled(
    ([], [Reward, published], [Reward, ours], [K − D, published], [K − D, ours]),
    (
      line([Learning games], "games"),
      line([Mean with learning], "mean_learning"),
      line([Mean of random play], "mean_random"),
      line([Gain from learning], "gain"),
      line([Standard deviation in a cell], "sd_within_cells"),
      line([Range over γ], "range_gamma"),
      line([Range over λ], "range_lambda"),
      line([Range over γ found with 80% power], "detectable_gamma"),
      line([_p_ for γ], "p_gamma", format: as-p),
      line([_p_ for λ], "p_lambda", format: as-p),
      line([_p_ for their interaction], "p_interaction", format: as-p),
    ),
  )),
  kind: table,
  caption: [
    *The published games and ours, analysed alike.* K − D is kills minus deaths. Brackets are 95%
    intervals, and _p_-values are those of a two-way analysis of variance. The published games are
    from tables VIII to X of Glavin and Madden @glavin2012.
  ],
) <published>
