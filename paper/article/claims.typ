#import "numbers.typ": *

= The main comparisons hold, and several smaller claims do not <main-results>

== The hierarchy beats the single network

#let damage(arm) = described("rivals", arm, "test_damage")
#let one-bot = described("dominance", "pairs", "one_bot_lead")
The hierarchy's fronts have a mean hypervolume of #num2(claim("H1").first), and the single network's of
#num2(claim("H1").second). The difference is #ci2(claim("H1")), and a hierarchical run beats a run of the single network in
#percent(claim("H1").superiority) of all pairs (H1; @deathmatch_game). The lead remains if each front is cut to one bot, and from each of
four reference points. The hierarchy also leads in all #across("H1").worlds worlds, by #num1(across("H1").lowest) to
#num1(across("H1").highest).
#check(
  replicated("H1"),
  one-bot.ci_low > 0,
  rows("reference_points").map(row => row.verdict) == ("replicated",) * 4,
  across("H1").replicated == across("H1").worlds,
)

#let unevolved = mean(data.summaries.unevolved_damage)
#let single-learns = one("learning_checks", subject: "monolithic network")
*But the single network is a weak rival: it never learns to deal damage.* A run's most damaging single network deals
#num2(damage("monolithic")) kills' worth of damage in a match, and the best of its random first generation
deals #num2(unevolved). The most damaging hierarchy deals #num2(damage("hierarchical")), though it also takes more. The single network does learn to survive and explore, and its hypervolume rises from
#num1(single-learns.second) to #num1(single-learns.first). Evolving the single network for as many decisions as the hierarchy and all its parts does not help it (@questions), but by then the search has stalled, so that says little about effort. @steps repeats the comparison with smaller mutations and initial weights for both.
#check(
  single-learns.outcome == "better",
  calc.abs(damage("monolithic").estimate - unevolved) < 0.06,
  damage("hierarchical").ci_low > 3 * damage("monolithic").ci_high,
  answer("generalisation", "net_lead", case: "in the training game").ci_high < damage("hierarchical").estimate - damage("monolithic").estimate,
  answer("fair_budget", "longer_evolution").answer == "inconclusive",
)

#let training-net = described("luck", "hierarchical", "best_train_net_score")
Most of the lead is there before the selector evolves. With the same evolved parts, a front of selectors with random weights has a
hypervolume of #num1(claim("H1c").second), and evolving the selector adds #ci2(claim("H1c")). Fitness in training
would tell another story, since a bot keeps the fitness of its #data.settings.evolution.episodes episodes for as long as it survives. In training, a
run's best hierarchy has a net score of #num1(training-net, sign: true). On fresh matches, a run's best has #num1(net("hierarchy")).
The first paper mentions no separate test.
#check(
  replicated("H1c") and claim("H1c").ci_high < claim("H1").estimate / 3,
  training-net.ci_low > 0 and net("hierarchy").ci_high < 0,
)

== DRE-Bot beats random play

#shown("sarsa_learning", "DRE-Bot learns early, and then stays level")[
  Mean kills in each life of a game, with the lives on a logarithmic axis. (a) All learning games and random play, with 95%
  intervals. (b, c) The learning games by discount γ and by trace decay λ.
]

#let kills-in(first, last) = mean(data.summaries.kills_by_life.slice(first - 1, last))
#let fires = data.summaries.firing_ends_best
DRE-Bot averages #num(claim("D1").first) kills minus deaths in a game, and random play #num(claim("D1").second). The
gain is #ci(claim("D1")), where the paper's games give #ci(analysed("published", "gain")) (D1). Total reward agrees (D2). The size of the gain
hangs on our set-up: with half or twice the time between decisions, and the opponents' skill fitted anew, it is
#num(period("learning_gain", 0.125)) or #num(period("learning_gain", 0.5)). Nearly all of the
gain comes within 20 lives (@sarsa_learning). In Danger, DRE-Bot most often learns to fire its weapon's primary mode, but it does not settle on that. In
Danger's most visited states, primary fire ends as the best-valued action in only #num(least(fires))% to #num(most(fires))% of games
(@sarsa_policies).
#check(
  replicated("D1", "D2"),
  kills-in(16, 25) - kills-in(1, 1) > 0.85 * (kills-in(101, 200) - kills-in(1, 1)),
  period("learning_gain", 0.125).ci_high < claim("D1").ci_low and claim("D1").ci_high < period("learning_gain", 0.5).ci_low,
  25 < least(fires) and most(fires) < 60,
)

#shown("sarsa_policies", "What DRE-Bot learns", width: 94%)[
  Rows are each mode's most visited states, with their share of its decisions. A number is the percentage of games in which the
  action ends with the state's highest value. If every game ended with the same policy, each row would hold a single 100.
]

#let over-frozen(ties) = one("gains_by_tie_rule", ties: ties, baseline: "frozen")
#let (by-chance, by-order) = ("a random action", "the first action").map(over-frozen)
DRE-Bot beats random play in all #across("D1").worlds worlds. *Whether it beats a bot that never learns depends on a rule that
the paper does not give:* what to do when several actions have the same value. Our main study picks one at random. A bot that never
learns then plays at random, and DRE-Bot beats it in all #by-chance.worlds such worlds. If ties go to the first action in the paper's list, a
bot that never learns always prefers to shoot. It beats DRE-Bot in all #by-order.worlds such worlds, by
#num(by-order.baseline_score) kills minus deaths to #num(by-order.learners).
#check(
  across("D1").replicated == across("D1").worlds,
  by-chance.higher == by-chance.worlds,
  by-order.lower == by-order.worlds,
)

== The smaller claims

Besides H1, D1 and D2, we judge #smaller-claims().len() smaller claims of the papers. Of these, #failed-claims.len() are not replicated on at least one map,
#held-claims.len() are replicated, and #open-claims.len() are inconclusive (@verdicts). The
count weighs unlike claims alike, and each failure rests on our number for one of a paper's words.
#check(
  failed-claims == ("E3", "E4", "E7", "P1", "H2", "H6", "D3"),
  rows("claims", verdict: "not replicated").all(row => row.paper_word != none),
)

#let hiding = described("hiding", "all", "share_of_runs")
*Moving about.* The best explorers visit #percent(claim("E3-trainingday")) of TrainingDay's nodes, much as the paper says, but
only #percent(claim("E3-trite")) of Trite's (E3). On Trite, #percent(hiding) of the runs end with a bot that hides in one place
(@exploration_trajectories), and the map's unreachable nodes are not the main reason for its low fitness (E7). Even on TrainingDay, the best
explorers hit walls more than “seldom” (E4), and path followers do not level off as quickly as the paper describes (P1).
#check(replicated("E3-trainingday"), refuted("E3-trite", "E7", "E4-trainingday", "P1-trainingday", "P1-trite"))

*Fighting.* The trade-offs that the paper saw between its objectives survive fresh episodes (S1, H4, H5). In its one pair of runs the hierarchy
dominated every single network. Ours dominates #percent(claim("H2")) of them on test matches (H2). By fitness in training, which the paper probably plots,
#percent(claim("H2").single_run_share) of our pairs of runs look like the paper's.
Without the exploration objective, our hierarchies do not settle on
standing still (H6).
#check(replicated("S1", "H4", "H5"), refuted("H2", "H6"))

#let traces(source) = ci(analysed(source, "long_traces"), format: num.with(sign: true))
*γ and λ.* We read “relatively insensitive” to mean that no two grid cells differ by more than #claim("D3").threshold kills minus
deaths, a quarter of the published gain from learning @schuirmann1987. Our best and worst cells differ by #ci(claim("D3")) (D3;
@sarsa_grid). With two games a cell, as in the paper, we would find no significant effect #percent(claim("D3").single_run_share) of the
time. But the pattern depends on α (@steps), and may be our simulator's own. Cells with _long traces_ (γλ ≥ 0.36, which needs a high γ as well as a
high λ) differ from those with none (γλ = 0) by
#traces("ours") in our games, while the paper's own games point the other way, at #traces("published").
#check(
  refuted("D3") and claim("D3").single_run_share > 0.5,
  analysed("ours", "long_traces").ci_low > 0 and analysed("published", "long_traces").estimate < 0,
)

#shown("sarsa_grid", "γ and λ, in our games and in the paper's")[
  A line joins the means of one discount γ (D3). (a) With #claim("D3").runs games a cell, the result rises with λ.
  At γ = 0 it cannot, since every λ is then the same algorithm. Bars are 95% intervals. (b) The grey band is
  the whole range of (a). The scatter of the paper's two games a cell would hide such a pattern.
]
#let cell(gamma, lambda) = one("sarsa_cells", score: "kill_death_difference", gamma: gamma, lambda: lambda)
#check(..(0.3, 0.6, 0.9).map(gamma => cell(gamma, 0.9).ci_low > cell(gamma, 0).ci_high))
