// What the article's sentences test before they are printed. None of them holds for every study.

#import "/findings.typ": *

// A claim's row if it has a verdict, and otherwise `none`.
#let settled(id) = judged.find(row => row.id == id)
#let holds(id) = settled(id) != none and settled(id).verdict == "replicated"
#let fails(id) = settled(id) != none and settled(id).verdict == "not replicated"

#let ours(quantity) = analysed("ours", "kill_death_difference", quantity)
#let theirs(quantity) = analysed("published", "kill_death_difference", quantity)
#let mean(topic, subject, quantity) = {
  let row = described(topic, subject, quantity)
  if row != none and row.runs >= data.minimum_runs { row.estimate }
}
#let validated(policy, statistic, score) = data.validation.zip(data.published_statistics).find(
  ((row, _)) => (row.policy, row.statistic, row.score) == (policy, statistic, score),
)

// The published worlds vary the planned study, so they say nothing about a study with other settings.
#let worlds = if data.worlds != none and (data.worlds.own or data.standing == "full") { data.worlds }
#let across(id) = if worlds != none {
  worlds.claims.find(row => row.id == id and row.conclusion != "too few runs")
}
// Whether one reading explains most of a claim's spread over the worlds.
#let hangs-on-one(id) = across(id) != none and across(id).explained != none and across(id).explained > 0.5
#let concluded(word) = if worlds == none { () } else {
  worlds.claims.filter(row => row.conclusion == word)
}
#let answered(contrast, case: none) = if worlds != none {
  worlds.answers.find(row => (row.contrast, row.case) == (contrast, case) and row.runs >= data.minimum_runs)
}

// The worlds whose estimate is on a claim's side, as in "all 12 worlds".
#let share-of-worlds(id) = {
  let row = across(id)
  let on-side = int(calc.round(row.share_on_side * row.worlds))
  if on-side == row.worlds [all] else if on-side == 0 [none of] else [#on-side of]
  [ #counted(row.worlds, "world")]
}

// A sentence or two on a claim across its worlds, if it was judged in any.
#let in-worlds(id) = {
  let row = across(id)
  if row == none { return }
  let word = (robust: [is _robust_], "fails throughout": [_fails throughout_]).at(
    row.conclusion,
    default: [_depends on the reading_],
  )
  [The paper's claim #word: the estimate is on its side in #share-of-worlds(id), and runs from
    #row.text.ci_low to #row.text.ci_high.]
  if row.inconclusive > 0 [ In #row.inconclusive of these worlds the verdict is inconclusive.]
  if row.conclusion == "depends on the reading" and row.reading != none [
    It moves most with #row.reading_words.
  ]
}

// A figure of the worlds, which may be the published study's.
#let world-figure(name) = if worlds != none and name in worlds.figures {
  let source = if not worlds.own [ It is taken from the published study.]
  let entry = worlds.figures.at(name)
  [#figure(
    fitted("figures/" + name + ".svg", alt: entry.title),
    caption: [*#entry.title.* #entry.caption#source],
    placement: auto,
  )#label(name)]
}
#let see-world(name) = if worlds != none and name in worlds.figures [ (#ref(label(name)))]

// A figure that the appendix has under a paper's number, with a caption for the article.
#let again(name, caption, ..options) = if has(name) [
  #figure(fitted("figures/" + name + ".svg", ..options), caption: caption, placement: auto)#label("article-" + name)
]
