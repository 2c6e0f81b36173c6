#import "numbers.typ": *

#let luck(quantity) = described("luck", "hierarchical", quantity)
#let hiding(subject, quantity) = described("hiding", subject, quantity)
#let wholly = described("dominance", "pairs", "share_wholly_dominated")

= What one or two runs could not show <many-runs>

*Training scores flatter a bot.* Under our reading, evolution scores a bot on three episodes, and the bot
keeps that score for as long as it survives, so lucky bots accumulate. By its training scores, a run's best
hierarchy beats the stock bot, with a net score of #num1(luck("best_train_net_score"), sign: true). As we
have seen, none does so in fresh matches. Training scores rise for 100 generations, while the test scores of
the same hierarchies stay flat (@deathmatch_learning). The first paper mentions no separate test.
#check(
  luck("best_train_net_score").ci_low > 0,
  described("fighters", "hierarchical", "share_of_front_breaking_even").estimate == 0,
  luck("best_train_damage").ci_low > 1.5 * luck("leader_test_damage").ci_high,
)

#shown("deathmatch_learning", "The hierarchy's best bots improve in training, and not in tests")[
  Each generation's best bot in one objective, by the training score for which evolution chose it, and on
  fresh matches. Lines are means over runs, and bands their 95% intervals.
]

*The hierarchy's lead comes from its parts.* Before the selector has evolved at all, a front picked from
selectors with random weights has a hypervolume of #num1(claim("H1c").second), far above the evolved single
network's #num1(claim("H1").second). Evolving the selector then adds #ci2(claim("H1c")) (our question H1c),
a fifth of the lead. @deathmatch_learning does not show this gain, because it follows only the bots with the
best training scores. The result speaks for learning skills one at a time, more than for evolving the switch
between them.
#check(replicated("H1c"), calc.abs(claim("H1c").estimate / claim("H1").estimate - 0.2) < 0.03)

*Complete dominance is common, but not the rule.* In the paper's one pair of runs, every bot of the single
network was dominated. In ours, on average #percent(claim("H2")) of a single network's front is
dominated, so the claim is not replicated
(H2). Yet the whole front is dominated in #percent(wholly) of our pairs by test scores, and in
#percent(claim("H2").single_run_share) by training scores. So a pair like the paper's is no
rarity. The average also differs widely between the worlds, from #percent(across("H2").lowest) to
#percent(across("H2").highest).
#check(refuted("H2"), 0.1 < claim("H2").single_run_share, 0.25 < wholly.estimate and wholly.estimate < 0.5)

*Exploration has two outcomes.* On the small map, TrainingDay, the best explorers visit
#percent(claim("E3-trainingday")) of the nodes, much as the paper says (§III-A; E3). On Trite they visit
#percent(claim("E3-trite")), and #percent(hiding("all", "share_of_runs")) of the runs end with a bot that
hides in one place and visits under a quarter of the nodes (@exploration_trajectories). The paper lets the
reward for a visit fade at two rates, and these results use the slower. A fifth of the
explorer's fitness is paid for hitting no wall, and hiding earns that. Roaming pays little more than hiding, with a fitness of
#num2(hiding("roaming", "test_fitness")) against #num2(hiding("hiding", "test_fitness")).
One run shows one of these outcomes, and a mean over runs describes neither.
#check(replicated("E3-trainingday"), refuted("E3-trite"), hiding("all", "share_of_runs").ci_low > 0.3)

#shown("exploration_trajectories", "Some runs evolve an explorer, and others a bot that hides")[
  One test episode of the best run on each map, and of the run three quarters down the ranking. A path
  starts at the ring, and dots are nodes.
]

*Two games a cell cannot show that a parameter does not matter.* In the paper, the games of one
cell have a standard deviation of #num(analysed("published", "sd_within_cells")) kills. For a test to have 80% power,
the effect of γ or λ may then have to be as large as
#num(analysed("published", "detectable_lambda")) kills, about the whole gain from learning. Our own games
scatter less, and their effect is real. Still, #percent(claim("D3").single_run_share) of our studies of the
paper's size find no significant effect of either parameter.
#check(
  calc.abs(analysed("published", "detectable_lambda").estimate / analysed("published", "gain").estimate - 1) < 0.1,
  analysed("ours", "sd_within_cells").estimate < analysed("published", "sd_within_cells").estimate,
  refuted("D3") and claim("D3").single_run_share > 0.5,
)

*The smaller claims are mixed* (@claims). The trade-offs that the first paper saw between its objectives
survive fresh episodes (S1, H4, H5), and a reward for visits that fades more slowly does give wider
exploration (E1). But
our best explorers hit walls #num(claim("E4-trainingday")) times an episode on TrainingDay and #num(claim("E4-trite")) times on Trite, where
we allow #claim("E4-trite").threshold for “seldom” (E4). Also, our path followers go on improving for longer (P1).
On the small map, gentler moves and turns may remove the first difference and narrow the second (@worlds). Finally,
without the exploration objective our hierarchies do not settle on standing still (H6). Standing still does
badly in our deathmatch and seemed a good strategy in the paper's (§III-D), so the last may be a difference of the
stand-in. Most of these verdicts rest on our number for one of the paper's words.
#check(
  replicated("S1", "H4", "H5", "E1-trainingday", "E1-trite"),
  refuted("E4-trainingday", "E4-trite", "P1-trainingday", "P1-trite", "H6"),
  ..("E4-trainingday", "P1-trainingday").map(id => (
    across(id).conclusion == "depends on the reading" and across(id).reading == "outputs"
  )),
)
