#import "numbers.typ": *

#let shooter(steps, score: "kills") = stepped("shooting", score, steps: steps)
#let gain(experiment, subject, case) = answer("step_size", experiment + "_gain", subject: subject, case: case)
#let lead(contrast, steps) = answer("step_size", contrast + "_lead", case: steps)
#let whole-lives(steps) = answer("step_size", "kill_death_difference", subject: "hierarchy", case: steps)
#let signed = num1.with(sign: true)

= Smaller learning steps close part of the gap <steps>

Both methods learn in steps whose scale is a fixed setting. Pilot runs suggested that the papers' steps are too large, so we
changed the steps and nothing else. For evolution, _small steps_ are initial weights within ±0.1 in place of ±1, and mutations of 0.03 in
place of 0.1. We also tried _rescoring_, which measures the fitness of surviving parents afresh in each generation, at twice the cost. For
DRE-Bot the step is the learning rate α. We picked these settings from pilots, about 15 for the shooter and 50 for DRE-Bot, and then ran them
on new seeds, with #shooter("small").runs runs a condition and #at-rate(0.02).runs games a grid cell. They depart from the papers, so
*these results diagnose, and replicate nothing.*

#shown("question_step_size", "Smaller steps help the hierarchy and DRE-Bot, but not every learner")[
  Small steps are initial weights within ±0.1 and mutations of 0.03. A point is one run's bot on test episodes, or for DRE-Bot the mean of one
  game in each grid cell. Black marks are means with 95% intervals. TrainingDay's explorers (a) and the shooters (c) gain, and the shooters stop spinning (d).
  The path followers (b) and the single network (e) do not clearly gain.
]

*The hierarchy stops losing* (@question_step_size). With small steps in its three parts, its net score rises from
#signed(fighter("hierarchy", "paper")) to #ci(fighter("hierarchy", "small"), format: signed), and with rescoring too to
#ci(fighter("hierarchy", "small_rescored"), format: signed). That is a draw, since the net score credits wounds that heal: in whole kills minus deaths it reaches
#ci1(whole-lives("small")) and #ci1(whole-lives("small_rescored")). In a pilot that swapped the shooters, the old one undid the whole gain, and the new one brought part of it.
#check(
  ..("small", "small_rescored").map(steps => (
    gain("deathmatch", "hierarchy", steps).answer == "higher"
      and fighter("hierarchy", steps).ci_low > 0
      and whole-lives(steps).answer == "inconclusive"
  )),
)

#let millions(bot) = num(fighter(bot, "small", score: "decisions").estimate / 1e6)
*The hierarchy still leads when both rivals take small steps.* Its lead in hypervolume grows from #ci1(lead("volume", "paper")) to
#ci1(lead("volume", "small")), and its lead in net score is #ci1(lead("net", "small")). The single network's hypervolume rises too, but its net score
stays at #signed(fighter("single network", "small")). The effort is unequal, at #millions("hierarchy") million decisions against
#millions("single network") million. The steps were picked for the shooter, and others might suit the single network. Nor does the comparison
separate the architecture from training a shooter on a task of its own: in the pilot, that shooter alone had most of the lead in net score.
#check(
  lead("volume", "small").ci_low > lead("volume", "paper").estimate and lead("net", "small").answer == "higher",
  fighter("single network", "small", score: "hypervolume").ci_low > fighter("single network", "paper", score: "hypervolume").ci_high,
  ..("small", "small_rescored").map(steps => gain("deathmatch", "single network", steps).answer == "inconclusive"),
)

#let shooting(steps) = gain("shooting", "bigroom", steps).answer
#let turning(steps) = shooter(steps, score: "turn_rate")
#let explorer(steps, score) = stepped("exploration", score, map: "trainingday", steps: steps)
*Which change matters depends on the skill* (@question_step_size_skills). The shooter needs both. Small initial weights alone do nothing for it, and small
mutations alone make it worse, but together they lift it from #num1(shooter("paper")) kills to #num1(shooter("small")). With the paper's steps it spins at
#num(turning("paper")) degrees a second, near the game's limit of #num(data.settings.game.turn_rate), and with small steps it turns at #num(turning("small")). The paper's chosen shooter turned only until it saw its target (§III-C), so *the steps may be too large only in our simulator,* and our
hierarchy weaker than the paper's. Rescoring alone helps no skill clearly, though it doubles the episodes played. On TrainingDay, explorers with small steps visit #percent(explorer("small", "coverage")) of the nodes, more than
their script does. As the first paper says of its own, they seldom hit walls: #num1(explorer("small", "wall_hits")) times an episode in place of #num(explorer("paper", "wall_hits")). Path followers gain from small initial weights alone, and not clearly from both changes.
#check(
  ("small_weights", "small_mutations", "small").map(shooting) == ("inconclusive", "lower", "higher"),
  turning("paper").estimate > 300 and turning("small").ci_high < 100,
  rows("answers", question: "step_size", case: "paper_rescored").all(row => row.answer == "inconclusive"),
  explorer("small", "coverage").ci_low > control("exploration", "script", "coverage", map: "trainingday").ci_high,
  explorer("small", "wall_hits").ci_high < claim("E4-trainingday").threshold,
  ..("trainingday", "trite").map(map => (
    ("small_weights", "small").map(steps => gain("path_following", map, steps).answer) == ("higher", "inconclusive")
  )),
)

#let cells(alpha) = data.summaries.step_cells.filter(cell => cell.alpha == alpha)
#let by(parameter, alpha) = data.settings.sarsa.at(parameter).map(value => (
  mean(cells(alpha).filter(cell => cell.at(parameter) == value).map(cell => cell.kill_death_difference))
))
#let spread(values) = most(values) - least(values)
*DRE-Bot gains from a lower learning rate.* At α = 0.02 it reaches #ci(at-rate(0.02)) kills minus deaths, against #ci(at-rate(0.2)) at the paper's 0.2, and
0.05 and 0.005 do almost as well. The rate may be too large only for the paper's rewards: in a pilot outside our tables, dropping the penalty for dying gained
about as much, and a lower rate then added nothing. The rate also changes which other parameter matters. At 0.2 it is mostly λ. At 0.02 it is mostly γ,
and the mean falls from #num(by("gamma", 0.02).first()) at γ = 0 to #num(by("gamma", 0.02).last()) at γ = 0.9.
#check(
  ..(0.005, 0.02, 0.05).map(alpha => at-rate(alpha).ci_low > at-rate(0.2).ci_high and at-rate(alpha).estimate > 0.9 * at-rate(0.02).estimate),
  spread(by("lambda", 0.2)) > 1.5 * spread(by("gamma", 0.2)),
  spread(by("gamma", 0.02)) > 1.5 * spread(by("lambda", 0.02)),
  by("gamma", 0.02) == by("gamma", 0.02).sorted().rev(),
)

#let closed = (shooter("small"), fighter("hierarchy", "small"), at-rate(0.02)).map(row => row.gap_closed)
*Within the papers' budgets, most of the gap remains.* Small steps close #percent(closed.at(0)) of the shooter's gap to its script, #percent(closed.at(1)) of the hierarchy's and
#percent(closed.at(2)) of DRE-Bot's, though in a pilot of 2,000 lives at α = 0.02 DRE-Bot went on to close most of its gap. Small steps are also not the only remedy. With the paper's steps and ten decisions a second, the hierarchy has a net score of #signed(period("net_score", 0.1, subject: "hierarchical")) (@questions). The descendant code in MM-NEAT @mmneat also starts its weights
within ±1, but mutates them differently, and helps a bot's aim within 0.1 radians. That help may be later than the paper, and our bots have none.
#check(most(closed) < 0.5, period("net_score", 0.1, subject: "hierarchical").answer == "higher")
