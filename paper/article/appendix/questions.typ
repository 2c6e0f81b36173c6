#import "../numbers.typ": *

#let plot(question) = exhibit(entry("question_" + question))
#let all-are(word, question, contrast, ..wanted) = {
  let found = rows("answers", question: question, contrast: contrast, ..wanted)
  found.len() > 0 and found.all(row => row.answer == word)
}

= The open questions <questions>

These are our questions, though several follow the papers' own ideas for further work: unfreezing the parts
and other maps and opponents in the first (§IV), and harder games in the second (§VI). Each one's measure
and budget were fixed before it was run. The failed games are in @failed-games. Each interval stands
alone, and the table `answers.csv` has all of them, with tests that are adjusted within a question.

#let hierarchy(seconds) = period("net_score", seconds, subject: "hierarchical")
*At which decision period does the hierarchy beat the stock bot?* Only at the shortest that we tried. With
0.1 s between decisions, the best hierarchies have a net score of #ci2(hierarchy(0.1)) lives a match. At
0.15 s it is #ci2(hierarchy(0.15)), and at the main study's 0.25 s it is
#ci2(hierarchy(0.25)). The single networks lose at every period, and always trail the hierarchies.
#check(
  hierarchy(0.1).answer == "higher" and hierarchy(0.15).answer == "inconclusive",
  hierarchy(0.2).answer != "higher" and hierarchy(0.25).answer == "lower",
  all-are("lower", "decision_period", "net_score", subject: "monolithic"),
  all-are("higher", "decision_period", "net_lead"),
)

#plot("decision_period")

#let fair = answer("fair_budget", "hierarchy_lead")
#let longer = answer("fair_budget", "longer_evolution")
*Does the hierarchy win only because more effort goes into it?* No. We let the single network evolve until
it had made as many decisions as a hierarchy and all its parts, which takes over twice the paper's
generations. That changes its hypervolume by #ci2(longer), and it still trails by #ci2(fair).
#check(fair.answer == "higher", longer.answer == "inconclusive")

#plot("fair_budget")

#let unfrozen = answer("unfreezing", "unfrozen_lead")
*Should the parts be unfrozen?* It may help a little. From the last population of a run, we evolved either
the selector alone or all four networks for 50 more generations. Evolving all four gives a hypervolume that
is larger by #ci2(unfrozen). With #unfrozen.runs runs that interval only just excludes zero, and a paired
test gives _p_ = #num2(unfrozen.p_value).
#check(unfrozen.answer == "higher", unfrozen.p_value > 0.05)

#plot("unfreezing")

#let selector(case) = answer("switching", "selector_lead", case: case)
*Does the selector do better than simple ways of switching?* Yes. We gave the same three parts to six ways
of choosing among them, and took one bot from each front. By that bot's hypervolume, the evolved selector
beats each part alone and random switching. The best of these rivals is the explorer alone, which it beats by
#ci2(selector("explore")). It also beats a fixed rule, by #ci2(selector("rule")). That rule shoots when it
sees an enemy, seeks health when it is hurt, and otherwise explores.
#check(
  all-are("higher", "switching", "selector_lead"),
  rows("answers", question: "switching").all(row => row.estimate >= selector("explore").estimate),
)

#plot("switching")

#let changed(case) = answer("generalisation", "other_game", subject: "hierarchical", case: case)
#let lead(case) = answer("generalisation", "net_lead", case: case)
#let transfer(map) = answer("generalisation", "explorer_transfer", case: map)
*Do the evolved bots cope with other games?* Poorly. The most damaging bots of both kinds lose by more on
the other map, against stronger stock bots, and against three at once. At skill 6 the hierarchy's net score
is #num1(changed("against skill 6").first) lives a match. Among these bots the hierarchy has a clear lead
in net score only on the map that neither saw, where it is #ci2(lead("on trainingday")) lives ahead. Explorers
that evolved on TrainingDay cover more of Trite than Trite's own, by
#ci(transfer("trite"), format: share => num(100 * share)) percentage points. The reverse does not hold.
#check(
  all-are("lower", "generalisation", "other_game"),
  rows("answers", question: "generalisation", contrast: "net_lead").all(row => (
    row.answer == if row.case == "on trainingday" { "higher" } else { "inconclusive" }
  )),
  transfer("trite").answer == "higher" and transfer("trainingday").answer == "lower",
)

#plot("generalisation")

#let gain(case) = answer("harder_games", "learning_gain", case: case)
#let late = answer("harder_games", "late_gain")
*Does DRE-Bot learn in harder games?* Yes. In the paper's game it makes #ci2(gain("in the paper's game"))
more kills a life than random play. On the larger map it makes #ci2(gain("on trite")) more, and against four
opponents #ci2(gain("against 4 opponents")). Ten times as long a game adds little: its last 200 lives
differ from its first 200 by #ci2(late) kills a life.
#check(all-are("higher", "harder_games", "learning_gain"), late.ci_high < 0.25 * gain("in the paper's game").estimate)

#plot("harder_games")

#let effects(contrast) = rows("answers", question: "parameters", contrast: contrast).map(row => row.estimate)
#let flat = answer("parameters", "flat_lead")
*Where do γ and λ matter, and do three learners beat one?* The highest λ beats the lowest in every game
that we tried, by #num2(calc.min(..effects("lambda_effect"))) to #num2(calc.max(..effects("lambda_effect")))
kills a life. Averaged over λ, γ has no such steady effect. The parameters leave little mark on what is
learned: two games of one cell choose the same action hardly more often than two games of different cells.
One learner, whose trace is shared by all three modes, does a little better than the paper's three, by #ci2(flat) kills a life.
#check(
  all-are("higher", "parameters", "lambda_effect"),
  calc.min(..effects("gamma_effect")) < 0 and 0 < calc.max(..effects("gamma_effect")),
  effects("agreement").all(each => calc.abs(each) < 0.02),
  flat.answer == "higher" and flat.ci_high < 0.1,
)

#plot("parameters")

#let rates = answer("alpha_epsilon", "range_lead")
*Do α and ε matter more than γ and λ?* Yes. Over three learning rates and three shares of random actions,
the best and the worst mean score differ by #num(rates.first) kills. Over the paper's grid, with as many
games a cell, they differ by #num(rates.second). The first range is wider by #ci(rates), though its width
depends on the values that we chose to try.
#check(rates.answer == "higher")

#plot("alpha_epsilon")

#let share(player, opponent) = answer("round_robin", "kill_share", subject: player, case: opponent)
*How do the two papers' bots fare against each other?* In duels with one weapon, DRE-Bot makes
#ci(share("DRE-Bot", "hierarchical"), format: percent) of the kills against the hierarchy. This ranks the
two set-ups and not the two ways of learning, because the game aims for DRE-Bot and the evolved bots must
aim for themselves. The hierarchy makes #percent(share("hierarchical", "monolithic")) of the kills against
the single network, and #percent(share("hierarchical", "skill 0")) against the weakest stock bot.
#check(
  share("DRE-Bot", "hierarchical").answer == "higher",
  share("hierarchical", "monolithic").answer == "higher",
  share("hierarchical", "skill 0").answer == "lower",
)

#plot("round_robin")
