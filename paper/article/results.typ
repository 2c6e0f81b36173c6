#import "evidence.typ": *

= Results

#if judged.len() == 0 [
  A verdict needs #data.minimum_runs runs a condition, so this study has none. @verdicts lists its
  estimates.
] else [
  We begin with the papers' three main claims. @verdicts has every verdict, and @every-claim the numbers
  behind each.
]
#if data.sweep != none [This study also has a sweep, which @sweep-results reports.]

#if settled("H1") != none [
  == Does the hierarchy beat the monolithic network?

  #let (volume, net, gain, dominated) = ("H1", "H1b", "H1c", "H2").map(settled)
  #by-verdict("H1", [By hypervolume it does.], [By hypervolume it does not.], [These runs cannot tell.])
  The hierarchical fronts have a mean hypervolume of #volume.text.first and the monolithic ones
  #volume.text.second, a difference of #volume.text.full (claim H1, @article-vanhoorn_figure_9).
  #in-worlds("H1")
  #let agreeing = data.reference_points.filter(row => row.verdict == volume.verdict).len()
  The verdict is the same under #if agreeing == data.reference_points.len() [all] else [#agreeing of]
  #data.reference_points.len() choices of the point that the volume is measured from (@reference-points).
  #let fair = answered("hierarchy_lead")
  #if fair != none [
    The hierarchy had more evolution, since its parts were evolved first. When the monolithic network
    gets as many decisions, the difference is #fair.text.full.
  ]

  #again("vanhoorn_figure_9")[
    *The fronts of both kinds of bot,* in each pair of the three objectives; up and right is better.
    Marks are the bots of one run. Half of all runs reach or beat each point of a line, 90% its band's
    near edge and 10% its far edge.
  ]

  #let best(controller, score) = mean("rivals", controller, "test_" + score)
  #let pair(score) = ("hierarchical", "monolithic").map(name => fixed(best(name, score), 2)).join[ against ]
  A hypervolume does not say who would win the game. In a match, the most damaging hierarchical and
  monolithic bots do #pair("damage") kills' worth of damage (@damage). The best survivors score
  #pair("survival") lives (@survival), and the best explorers #pair("exploration") (@explore).
  #if net != none [
    Damage plus survival is damage dealt minus damage taken, counted in lives. By that sum the best
    hierarchical bot scores #net.text.first and the best monolithic one #net.text.second, a difference of
    #net.text.full a match (H1b).
    #if holds("H1") and fails("H1b") [So the hierarchy offers more kinds of play, but not a better fighter.]
    #if calc.max(net.first, net.second) < 0 [
      Under our main reading both thus lose to the stock bot on average.
    ]
    #let whole = ("hierarchical", "monolithic").map(name => mean("fighters", name, "kills_minus_deaths"))
    In whole kills minus deaths, a count that we had not planned, they score #fixed(whole.first(), 2) and
    #fixed(whole.last(), 2).
    #if worlds != none and worlds.explorer_alone != none [
      #let alone = worlds.explorer_alone
      The explorer alone, which never shoots, scores #fixed(alone.net, 2) by the sum and
      #fixed(alone.kills_minus_deaths, 2) by that count.
      #if alone.kills_minus_deaths > calc.max(..whole) [So by the count, neither bot does better than one that never fights.]
    ]
    #let (damaging, duel) = (answered("net_lead", case: "in the training game"), answered("kill_share", case: "monolithic"))
    #if damaging != none and duel != none and duel.subject == "hierarchical" and duel.estimate != none [
      Between the most damaging bots of each kind, the difference in the sum is #damaging.text.full. When those two
      meet in a duel, the hierarchical one makes #percent(duel.estimate) of the kills.
    ]

    #in-worlds("H1b")
    #if hangs-on-one("H1b") [
      #let spread = across("H1b")
      *The size of the lead hangs on #spread.reading_words.* Its mean over the worlds is
      #listed(worlds.effects.filter(row => (row.id, row.reading) == ("H1b", spread.reading)).map(row => [
        #fixed(row.estimate, 1) with #row.value])).
    ]
  ]

  #if dominated != none [
    The paper says that every monolithic bot is dominated. By our test scores,
    #percent(dominated.estimate) of them are (H2). By training scores, which the paper looked at, all are
    dominated in #percent(dominated.single_run_share) of our pairs of runs. #in-worlds("H2")
  ]

  #if gain != none [
    #let lead = gain.second - volume.second
    #if holds("H1") and lead > 0.5 * volume.estimate [
      *Most of the hierarchy's lead comes from its parts, and not from learning when to use them.*
    ]
    The front of generation 0, picked from selectors with random weights, already has a hypervolume of
    #gain.text.second.
    Evolving the selector adds #gain.text.full (H1c).
  ]
  #let rule = answered("selector_lead", case: "rule")
  #if rule != none and rule.answer != "higher" [
    The best evolved selector #if rule.answer == "lower" [loses to] else [cannot be told from] a fixed rule:
    shoot if an enemy is in sight, else fetch health if it is low, else explore.
  ]
]

#if settled("D1") != none [
  == Does Sarsa(λ) beat random play?

  #let gain = settled("D1")
  #by-verdict("D1", [It does.], [It does not.], [These games cannot tell.])
  The learners' mean score is #gain.text.first and that of random play #gain.text.second, a gain of
  #gain.text.full kills a game (D1). The paper's games give #theirs("gain").text.full.
  #if gain.single_run_share != none [
    Of our sets of games as small as the paper's, #percent(gain.single_run_share) show a gain.
  ]
  #in-worlds("D1")
  #if holds("D1") and holds("D2") [Total reward tells the same story (D2).]
  #if holds("D1") [
    The game aims for DRE-Bot, so it has only to learn which action to take when#see("sarsa_policies").
  ]
]

#let gap = if settled("D3") != none { settled("D3") }
#if gap != none or settled("D3b") != none [
  == Do γ and λ matter?

  #if gap != none [
    #by-verdict(
      "D3",
      if cells-differ [They do, but by less than our margin.] else [Not by as much as our margin.],
      [They matter by more than our margin.],
      [These games cannot place their effect on either side of our margin.],
    )
    The best pair scores #gap.text.first and the worst #gap.text.second, a difference of #gap.text.full
    kills where the margin is #gap.threshold (D3). #in-worlds("D3")
  ]
  #if settled("D3b") != none [
    The largest difference is #percent(settled("D3b").estimate) of our own gain from learning, where a
    margin in proportion would be 25% (D3b). #in-worlds("D3b")
  ]

  #feature("sarsa_grid")

  #let cells = data.sarsa_cells.filter(row => row.score == "kill_death_difference")
  #let (worst, .., top) = cells.sorted(key: row => row.estimate)
  #if cells-differ [
    The best pair is γ = #top.gamma, λ = #top.lambda, and the worst γ = #worst.gamma, λ = #worst.lambda#see("sarsa_grid").
    #let myopic = cells.filter(row => row.gamma == 0)
    #if worst.gamma > 0 and worst.lambda == 0 and myopic.len() > 0 and myopic.all(row => row.ci_low > worst.ci_high) [
      So the two act together: without a trace, counting later rewards does worse than ignoring them.
    ]
  ]
  #let (traces, explained) = ("long_traces", "explained_by_product").map(ours)
  #if cells-differ and traces != none [
    A trace fades by the product γλ at each step.
    #if explained.estimate > 0.75 [
      *That product is what counts:* a straight line in it explains #percent(explained.estimate) of the
      variance between the pairs' means.
    ] else [
      That product alone, as a straight line, explains #percent(explained.estimate) of the variance between
      the pairs' means.
    ]
    Long traces (γλ ≥ 0.36) change the score by #traces.text.full kills against none (γλ = 0).
    #if theirs("long_traces").estimate * traces.estimate < 0 [
      The paper's own games lean the other way, with #theirs("long_traces").text.full.
    ] else [The paper's own games give #theirs("long_traces").text.full.]
  ]
  #if worlds != none and worlds.contrasts != none [
    #let found = worlds.contrasts
    In the #found.worlds worlds whose means match the paper's, the effect of long traces runs from
    #fixed(found.lowest, 0) to #fixed(found.highest, 0) kills. It is clearly positive in #found.positive and
    clearly negative in #found.negative. In the median world, 32 games like the paper's would
    notice it #percent(found.median_power) of the time, given that world's own scatter between games.
  ]

  In the paper's own games, two with the same γ and λ differ with a standard deviation of
  #fixed(theirs("sd_within_cells").estimate, 0) kills. To be found there four times in five, an effect
  of γ or λ may have to be as large as #fixed(theirs("detectable_gamma").estimate, 0) kills, which is
  #percent(theirs("detectable_gamma").estimate / theirs("gain").estimate) of the whole gain from learning.
  So those games could not have shown that γ and λ matter little.

  #let rates = answered("range_lead")
  #if rates != none [
    #if rates.answer == "higher" [*The two parameters that the paper held fixed matter more.*]
    Changing α (from 0.02 to 0.6) and ε (from 0.05 to 0.5) moves the score by #fixed(rates.first, 0) kills.
    With as many games, changing γ and λ moves it by #fixed(rates.second, 0). #worlds.best_rates
  ]
]

#let (hiding, roaming) = ("hiding", "roaming").map(name => described("hiding", name, "test_fitness"))
#let share = mean("hiding", "all", "share_of_runs")
#let shooter = data.controls.find(row => row.score == "damage" and row.runs >= data.minimum_runs)
#let (trained, tested) = ("best_train_damage", "leader_test_damage").map(score => (
  mean("luck", "hierarchical", score)
))
#let remarks = (
  if share != none and 0.1 < share and share < 0.9 [
    *The exploration fitness can be earned by hiding.* @explore pays up to 0.2 for hitting no wall, which
    a bot gets by staying where it is. On Trite, #percent(share) of the runs end with a bot that visits
    under a quarter of the nodes. These score #hiding.text.estimate, and those that roam
    #roaming.text.estimate. A mean over runs describes neither group, and one run shows only
    one#see("exploration_champions").
  ],
  if shooter != none and shooter.ci_low > 2 * shooter.evolved [
    *The shooter is held back by the search, and not by its network or the simulator.* Evolved shooters do
    #shooter.text.evolved kills' worth of damage in an episode. The same network, with weights that we
    constructed, does #shooter.text.estimate (@controls).
  ],
  if trained != none and trained > 1.5 * tested [
    *Much of what evolution selects is luck.* A bot is scored on
    #counted(study.evolution.episodes, "episode")#if not study.evolution.rescore_parents [, and keeps that
    score for as long as it survives]. The last generation's most damaging hierarchy scores
    #fixed(trained, 2) in training and #fixed(tested, 2) in fresh matches#see("train_test"). Training scores,
    which the first paper discusses, therefore flatter a bot.
  ],
).filter(remark => remark != none)

#if remarks.len() > 0 [
  == What many runs show about evolution

  #remarks.join(parbreak())

  #feature("exploration_champions")
]

== Every claim

#let planned = judged.filter(row => row.planned)
#if planned.len() > 0 [
  #let tally(rows) = listed(verdict-colours.keys().map(verdict => {
    let n = rows.filter(row => row.verdict == verdict).len()
    [#if n == 0 [none is] else if n == 1 [1 is] else [#n are] #verdict]
  }))
  #let (directions, sizes) = (true, false).map(zero => planned.filter(row => (row.threshold == 0) == zero))
  A count weighs a paper's main claim like a remark about walls, so it should be read with care. Of the
  first plan's #counted(directions.len(), "claim") that only give a direction, #tally(directions). Of the
  #sizes.len() for which we had to put a number to a word such as “seldom”, #tally(sizes).
  #let lucky = judged.filter(row => row.verdict == "not replicated" and row.single_run_share != none and row.single_run_share >= 0.25)
  #if lucky.len() > 0 [
    #claim-names(lucky) #if lucky.len() == 1 [is] else [are] not replicated, yet a quarter or more of our
    single runs show what the paper saw. There the paper may simply have had such a run.
  ]
]
#if worlds != none [#worlds.tally.trim(".")#see-world("worlds_claims")#if worlds.tally != "" [.]]
#let rescued = judged.filter(row => fails(row.id) and concluded("robust").any(each => each.id == row.id))
#if rescued.len() > 0 [
  #claim-names(rescued) #if rescued.len() == 1 [is] else [are] robust and yet not replicated, so our main
  reading is the exception there.
]

#let first-verdict(id) = data.first_verdicts.find(row => row.id == id)
#let verdict-row(row) = (
  row.claim,
  [#row.statement#if row.map != none [, on #narrow(map-title(row.map), 20mm)]],
  if row.verdict == "not run" [] else { row.text.full },
  if row.threshold == none [] else [#row.side~#row.threshold],
  text(fill: grey, unit-of(row.claim)),
  if row.single_run_share != none { percent(row.single_run_share) },
  badge(row.verdict),
  if first-verdict(row.id) != none { text(size: 0.92em, first-verdict(row.id).verdict) },
)
#figure(
  ruled(
    ([], [Claim], [Estimate], [Holds if], [Unit], [Single runs], [Verdict], [In 1.0.0]),
    data.claims.map(verdict-row),
    columns: (auto, 1fr, auto, 10mm, 23mm, 9mm, auto, auto),
    inset: (x: 2.5pt, y: 2.2pt),
    size: 7.8pt,
  ),
  kind: table,
  placement: if data.claims.len() < 42 { auto },
  caption: [
    *The verdicts,* beside those of version 1.0.0. Claims E, P, S and H are from van Hoorn et al., and D
    from Glavin and Madden, all in our words. “Single runs” is the share of runs, or pairs of runs, that
    show what the paper saw. An episode deviation is the standard deviation of a score between episodes.
  ],
) <verdicts>

#world-figure("worlds_claims")
