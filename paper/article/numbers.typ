// How the article reads the study's tables, prints their numbers and checks its conclusions.

#import "../template.typ": *

#let rows(table, ..wanted) = data.tables.at(table).filter(row => (
  wanted.named().pairs().all(((column, value)) => row.at(column) == value)
))

#let one(table, ..wanted) = {
  let found = rows(table, ..wanted)
  assert(found.len() == 1, message: repr(found.len()) + " rows of " + table + " match " + repr(wanted))
  found.first()
}

#let claim(id) = one("claims", id: id)
#let described(topic, subject, quantity) = one("descriptions", topic: topic, subject: subject, quantity: quantity)
#let analysed(source, quantity) = one("sarsa_analysis", source: source, score: "kill_death_difference", quantity: quantity)
#let control(experiment, name, score, ..map) = one("controls", experiment: experiment, name: name, score: score, ..map)
#let net(name) = control("deathmatch", name, "net_score")
#let dre(name) = control("sarsa", name, "kill_death_difference")
#let answer(question, contrast, ..wanted) = one("answers", question: question, contrast: contrast, ..wanted)
#let period(contrast, seconds, ..subject) = answer("decision_period", contrast, case: str(seconds) + " s", ..subject)
#let all-three = ("running_reward", "first_tie", "blind_shots")
#let switches(on, statistic, policy: "sarsa", score: "kill_death_difference") = one(
  "switches_statistics",
  ..all-three.map(each => (each, each in on)).to-dict(),
  policy: policy, statistic: statistic, score: score,
)
#let predicted(statistic) = one("world_predictions", statistic: "learner_" + statistic)
#let across(id) = one("claims_across_worlds", id: id)
#let in-each-world(id) = rows("robustness", id: id, counted: true)
#let with-outputs(id, value) = one("reading_effects", id: id, reading: "outputs", value: value)

// Stands beside a conclusion, with the conditions under which its words are true.
#let check(..conditions) = for (index, holds) in conditions.pos().enumerate(start: 1) {
  assert(holds, message: "The data no longer bear the text out: condition " + str(index) + " of a check fails.")
}
#let replicated(..ids) = ids.pos().all(id => claim(id).verdict == "replicated")
#let refuted(..ids) = ids.pos().all(id => claim(id).verdict == "not replicated")

// A number, or a row's estimate, with so many decimals.
#let num(value, digits: 0, sign: false) = {
  let value = if type(value) == dictionary { value.estimate } else { value }
  let scaled = int(calc.round(value * calc.pow(10, digits)))
  let figures = str(calc.abs(scaled))
  figures = "0" * calc.max(0, digits + 1 - figures.len()) + figures
  let (whole, fraction) = (figures.slice(0, figures.len() - digits), figures.slice(figures.len() - digits))
  if scaled < 0 { sym.minus } else if sign { "+" }
  whole.clusters().rev().chunks(3).map(array.join).join(",").rev()
  if digits > 0 { "." + fraction }
}
#let num1 = num.with(digits: 1)
#let num2 = num.with(digits: 2)
#let percent(share, ..options) = (
  num(100 * if type(share) == dictionary { share.estimate } else { share }, ..options) + "%"
)

// An estimate with its 95% interval.
#let ci(row, format: num) = box[#format(row.estimate) \[#format(row.ci_low), #format(row.ci_high)\]]
#let ci1 = ci.with(format: num1)
#let ci2 = ci.with(format: num2)

#let entry(name) = data.exhibits.find(each => each.name == name)

// A figure of the article's main text, under a caption that says what it shows.
#let shown(name, title, caption, placement: top) = exhibit(
  entry(name) + (title: title, caption: caption),
  placement: placement,
)

// A claim's statement, with its map if it is judged on each.
#let on-map(row) = {
  let map = (trainingday: "TrainingDay", trite: "Trite").at(row.id.split("-").last(), default: none)
  [#row.statement#if map != none [ (#map)]]
}
