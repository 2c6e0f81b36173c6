#import "../numbers.typ": *

#let concluded(word) = rows("claims_across_worlds", conclusion: word)
#let names(found) = listed(found.map(row => named(row.id)))

= The multiverse analysis <worlds>

The worlds are our own guesses, so a share of them is no probability. A claim is _robust_ if at least 90% of the worlds' estimates lie on its
side, at least half of the worlds decide for it, and none decides against it. It _fails throughout_ if the reverse holds. We say that a claim depends on
a reading only if that reading passes a permutation test at 5%, which allows for our having picked the strongest reading.

#let designed = data.plan.worlds.van_hoorn
*The first paper* gives no number to match, so we vary #designed.readings.len() readings together in
#designed.matrix.len() worlds, by an orthogonal design @plackett1946. Each world repeats all of that paper's
experiments with #data.settings.extended.runs runs a condition, which is too few to judge E3 and E4. The first world has the main study's readings.

#let stage(number, ..wanted) = rows("worlds", paper: "glavin", stage: number, ..wanted).len()
*The second paper* prints its games, so we keep only the worlds whose means lie within three standard errors
of the paper's @vernon2010. Of #num(stage(1)) combinations of readings, #stage(1, passed: true) match its random games. We crossed these with the
readings that affect only learning, and drew #across("D1").worlds worlds, which give the counts for D1 and D2. The learning games match too in
#(stage(2, passed: true) + stage(3)) of these worlds. We played #stage(3) of those again, with #data.settings.extended.glavin.games fresh games a cell, and the
#across("D3").worlds that matched once more give the counts for D3.

#let dependent = concluded("depends on the reading")
*The robust claims* are #names(concluded("robust")). *The claims that fail throughout* are #names(concluded("fails throughout")).
#for reading in dependent.map(row => row.reading_words).dedup() {
  let found = dependent.filter(row => row.reading_words == reading)
  [The reading “#reading” affects #listed(found.map(row => [#named(row.id) (_p_~=~#num(row.p_value, digits: 3))])). ]
}
#if dependent != () [Among #rows("claims_across_worlds").len() such tests, those _p_ values are modest evidence.]
The worlds decide none of the other claims. A reading also passes the test for #names(rows("claims_across_worlds").filter(row => row.reading != none and row not in dependent)),
where it changes the estimate and not the conclusion.
#check(
  ..("H1", "D1", "D2").map(id => across(id).conclusion == "robust"),
  dependent.all(row => row.p_value > 0.005),
)

#exhibit(entry("worlds_predictions"), placement: auto)

#let as-failing = rows("worlds", paper: "glavin").filter(row => (
  row.stage > 1 and row.learner_near_random >= predicted("near_random").published
))
The second paper's worlds differ so widely that its means, its spread and its share of failed games all lie within the middle 95% of them,
which is weak support (@worlds_predictions). Its negative effect of long traces lies outside. In #as-failing.len() worlds at least as many games fail as in the paper,
but none of those worlds matches all four of the paper's means.
#check(
  rows("world_predictions").all(row => (row.outcome == "missed") == (row.statistic == "learner_contrast")),
  predicted("contrast").published < 0 and predicted("contrast").median > 0,
  as-failing.len() > 1 and as-failing.all(row => not row.passed),
)
