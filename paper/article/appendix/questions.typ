#import "../numbers.typ": *

#let plot(question) = exhibit(entry("question_" + question), placement: auto, width: 92%)
#let all-are(word, question, contrast, ..wanted) = {
  let found = rows("answers", question: question, contrast: contrast, ..wanted)
  found.len() > 0 and found.all(row => row.answer == word)
}

= Further questions <questions>

These questions are ours, though several follow the papers' own ideas for further work. Each one's measure and budget were fixed before it was
run. Each interval stands alone. The table `answers.csv` has them all, and `figures/` has a figure for each question.

#shown("question_step_size_skills", "Initial weights, mutations and rescoring, changed one at a time", placement: auto)[
  The lowest row has both small initial weights and small mutations. Marks are means over runs, with 95% intervals (@steps).
]

#let hierarchy(seconds) = period("net_score", seconds, subject: "hierarchical")
#let learning(seconds) = period("learning_gain", seconds)
*How much hangs on the time between decisions?* Much (@question_decision_period). The best hierarchies have a net score of #ci2(hierarchy(0.25)) at the main study's
0.25~s, and of #ci2(hierarchy(0.1)) at 0.1~s. The single networks lose at every period, and always trail the hierarchies. DRE-Bot's gain over random
play is #ci(learning(0.125)) at 0.125~s, #ci(learning(0.25)) at 0.25~s and #ci(learning(0.5)) at 0.5~s, against opponents whose skill is
calibrated at each period.
#check(
  hierarchy(0.1).answer == "higher" and hierarchy(0.25).answer == "lower",
  all-are("lower", "decision_period", "net_score", subject: "monolithic"),
  all-are("higher", "decision_period", "net_lead"),
  all-are("higher", "decision_period", "learning_gain"),
)

#plot("decision_period")

#let fair = answer("fair_budget", "hierarchy_lead")
#let longer = answer("fair_budget", "longer_evolution")
*Does the single network catch up if it evolves for longer?* Not with the paper's steps. We let it evolve until
it had made as many decisions as a hierarchy and all its parts. Its hypervolume changes by #ci2(longer), and it still trails by #ci2(fair).
#check(fair.answer == "higher", longer.answer == "inconclusive")

#let unfrozen = answer("unfreezing", "unfrozen_lead")
*Should the parts be unfrozen?* Any gain is small. From the last population of a run, we evolved either
the selector alone or all four networks for #data.settings.extended.more_generations more generations. Evolving all four leads in
hypervolume by #ci2(unfrozen), in #unfrozen.runs runs.
#check(unfrozen.ci_high < claim("H1").estimate / 2)

#let selector(case) = answer("switching", "selector_lead", case: case)
*Does the selector do better than simple ways of switching?* Yes. With the same three parts, the best evolved selector has a larger
hypervolume than each part alone, than random switching, and than a fixed rule. The rule shoots when it sees an enemy, seeks health when it is
hurt, and otherwise explores. The selector leads the rule by #ci2(selector("rule")), and the explorer alone by #ci2(selector("explore")).
#check(all-are("higher", "switching", "selector_lead"))

#let transfer(map) = answer("generalisation", "explorer_transfer", case: map)
*Do the evolved bots cope with other games?* Poorly. The most damaging bots of both kinds lose by more on
the other map, against stronger stock bots, and against three at once. But explorers
that evolved on TrainingDay cover more of Trite than Trite's own do, by
#ci(transfer("trite"), format: share => num(100 * share)) percentage points.
#check(all-are("lower", "generalisation", "other_game"), transfer("trite").answer == "higher")

#let gain(case) = answer("harder_games", "learning_gain", case: case)
#let late = answer("harder_games", "late_gain")
*Does DRE-Bot learn in harder games?* Yes. In the paper's game it makes #ci2(gain("in the paper's game"))
more kills a life than random play, on Trite #ci2(gain("on trite")), and against four
opponents #ci2(gain("against 4 opponents")). At α = 0.2, a game of ten times the length adds little: its last 200 lives
differ from its first 200 by #ci2(late) kills a life.
#check(all-are("higher", "harder_games", "learning_gain"), late.ci_high < 0.25 * gain("in the paper's game").estimate)

#let effects(contrast) = estimates(rows("answers", question: "parameters", contrast: contrast))
#let flat = answer("parameters", "flat_lead")
#let rates = answer("alpha_epsilon", "range_lead")
#let span-at(fixed) = {
  let means = data.summaries.rate_cells.filter(cell => cell.at(fixed) == data.settings.sarsa.at(fixed)).map(cell => cell.kill_death_difference)
  most(means) - least(means)
}
*Which of DRE-Bot's parameters matter?* At α = 0.2, the highest λ beats the lowest in every game that we tried, by
#num2(least(effects("lambda_effect"))) to #num2(most(effects("lambda_effect"))) kills a life. These figures leave out γ = 0, where λ does nothing.
The learning rate, which the paper held fixed, matters more. Over three values each of α and ε, the best and worst means differ by
#num(rates.first) kills minus deaths, against #num(rates.second) over γ and λ. With the other at the paper's value, α alone spans #num(span-at("epsilon")), and ε only #num(span-at("alpha")). One learner in place of the paper's three changes the kills a life by
#ci(flat, format: num2.with(sign: true)).
#check(all-are("higher", "parameters", "lambda_effect"), rates.answer == "higher", span-at("alpha") < rates.second and rates.second < span-at("epsilon"))

#let share(player, opponent) = answer("round_robin", "kill_share", subject: player, case: opponent)
*How do the two papers' bots fare against each other?* In duels with one weapon, DRE-Bot makes
#ci(share("DRE-Bot", "hierarchical"), format: percent) of the kills against the hierarchy. This ranks the
two set-ups and not the two ways of learning, because the game aims for DRE-Bot and the evolved bots must
aim for themselves.
#check(share("DRE-Bot", "hierarchical").answer == "higher")

#let failing(..on) = switches(on.pos(), "share near random play")
#let frozen = switches(all-three, "mean", policy: "frozen")
*What could make games fail?* We crossed the three changes, or _switches_, of @match on fresh games (@question_failed_games). A running total as the reward alone makes
#percent(failing("running_reward")) of the games fail, and ties to the first action alone #percent(failing("first_tie"), digits: 1). All three switches together come
near the paper's games in most of @validation. That program gains nothing by learning: it reaches #num(switches(all-three, "mean")) kills minus deaths, and
#num(frozen) with a learning rate of zero.
#check(failing("running_reward").ci_low > 0.5, frozen.ci_low > switches(all-three, "mean").ci_high)

#plot("failed_games")

#let line(name, policy, statistic, score, format) = {
  let row = one("validation", policy: policy, statistic: statistic, score: score)
  let marked(row) = [#ci(row, format: format)#if row.outcome != "compatible" [ \*]]
  let theirs = (estimate: row.published, ci_low: row.published_ci_low, ci_high: row.published_ci_high)
  (name, ci(theirs, format: format), marked(row), marked(switches(all-three, statistic, policy: policy, score: score)))
}
#let (kills, reward) = ("kill_death_difference", "total_reward")
#figure(
  ruled(
    ([], [The paper], [Our main study], [With three switches]),
    (
      line([Random play: mean kills minus deaths], "random", "mean", kills, num),
      line([Random play: mean total reward], "random", "mean", reward, num),
      line([DRE-Bot: mean kills minus deaths], "sarsa", "mean", kills, num),
      line([DRE-Bot: mean total reward], "sarsa", "mean", reward, num),
      line([Standard deviation of its kills minus deaths], "sarsa", "deviation", kills, num),
      line([Failed games], "sarsa", "share near random play", kills, percent),
      line([Effect of long traces], "sarsa", "effect of long traces", kills, num),
      line([Slope of reward against kills minus deaths], "sarsa", "slope on score", reward, num2),
      line([Standard deviation of reward about that line], "sarsa", "residual deviation", reward, num1),
    ),
    size: 8pt,
    inset: (x: 4pt, y: 2.2pt),
  ),
  caption: [
    *Our games of DRE-Bot beside the published ones.* A star marks a statistic whose difference from the
    paper's has an interval that excludes zero.
  ],
  placement: auto,
) <validation>
