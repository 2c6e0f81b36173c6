// How the supplement reads the tables. No number or verdict is typed into its text.

#import "template.typ": *

#let study = data.study
#let ran(name) = data.experiments.any(each => each.name == name and each.ran)
#let map-title(reference) = data.map_titles.at(reference)
#let rows-of(id) = data.claims.filter(row => row.claim == id)
#let unit-of(id) = data.measures.find(claim => claim.id == id).unit
#let with-verdict(verdict) = data.claims.filter(row => row.verdict == verdict)
#let judged = data.claims.filter(row => row.verdict in verdict-colours)

// As in "E2, E4 (on Trite) and H1": a map is named only where the claim's other rows are not meant.
#let claim-names(rows) = listed(rows.map(row => row.claim).dedup().map(id => {
  let meant = rows.filter(row => row.claim == id)
  if meant == rows-of(id) [#id] else [#id (on #listed(meant.map(row => map-title(row.map))))]
}))

// One of two texts by a claim's verdict, `open` if it is inconclusive, else nothing.
#let by-verdict(id, holds, fails, open) = {
  let texts = ("replicated": holds, "not replicated": fails, "inconclusive": open)
  texts.at(rows-of(id).first().verdict, default: none)
}

// Whether some cells of the γ-λ grid differ at all, be it by less than D3's margin.
#let cells-differ = judged.any(row => row.claim == "D3" and row.ci_low > 0)

#let described(topic, subject, quantity) = data.descriptions.find(row => (
  (row.topic, row.subject, row.quantity) == (topic, subject, quantity)
))

#let analysed(source, score, quantity) = data.sarsa_analysis.find(row => (
  (row.source, row.score, row.quantity) == (source, score, quantity)
))

#let shown(row) = if row == none or row.estimate == none [--] else { row.text.full }

// The figures and formatted tables of the experiments' figures.yaml.
#let has(name) = data.exhibits.any(entry => entry.name == name)
#let see(..names) = {
  let present = names.pos().filter(has)
  if present.len() > 0 [ (#listed(present.map(name => ref(label(name)))))]
}

// One that answers to a figure or table of a paper has that paper's number.
#let exhibit(entry, placement: none) = {
  let path = "figures/" + entry.files.at(1)
  let caption = [*#entry.title.* #entry.caption]
  let number = if entry.label == "" { (:) } else {
    (kind: entry.name, supplement: none, numbering: _ => entry.label.replace(", ", "’s "))
  }
  let body = if entry.kind == "figure" {
    figure(fitted(path, alt: entry.title), caption: caption, placement: placement, ..number)
  } else {
    let (header, ..rows) = csv(path)
    long-table(caption, ruled(header, rows, size: 8.5pt), ..number)
  }
  [#body#label(entry.name)]
}

// Puts our own exhibits here, if the study has them. The appendix's last section takes the others.
#let feature(..names, placement: auto) = for entry in data.exhibits {
  if entry.name in names.pos() and entry.label == "" {
    [#metadata(entry.name)<featured>]
    exhibit(entry, placement: placement)
  }
}

#let conclusion(row, holds, fails) = if row.verdict == "replicated" {
  holds
} else if row.verdict == "not replicated" {
  fails
} else {
  [these runs cannot say on which side of #row.threshold the truth lies]
}

// A claim's paragraph. `measured(rows)` states its numbers, `holds` and `fails` complete
// "So ...", and `remark` is true whatever the verdict.
#let finding(id, measured, holds: none, fails: none, remark: none) = {
  let all = rows-of(id)
  let rows = all.filter(row => row.verdict != "not run")
  let verdicts = (if rows.len() > 0 { rows } else { all }).map(row => row.verdict).dedup()
  block(sticky: true, above: 1.25em, below: 0.65em)[
    *#id. #all.first().statement.* #h(1fr) #verdicts.map(badge).join(h(3pt))
  ]
  if rows.len() == 0 {
    [Not run: #all.first().note.]
    return // with a value, it would discard the heading
  }
  measured(rows)
  for verdict in verdicts.filter(verdict => verdict in verdict-colours) {
    if holds == none { break }
    let alike = rows.filter(row => row.verdict == verdict)
    let maps = alike.map(row => row.map)
    let opening = if verdicts.len() == 1 [So] else [On #listed(maps.map(map-title)),]
    [ #opening #conclusion(alike.first(), holds, fails).]
  }
  for note in rows.map(row => row.note).dedup().filter(note => note != none) {
    let meant = rows.filter(row => row.note == note)
    let where = if meant != rows [ on #listed(meant.map(row => map-title(row.map)))]
    [ Note that#where #note.]
  }
  let shares = rows.filter(row => row.single_run_share != none and row.verdict in verdict-colours)
  if shares.len() > 0 [
    Taken singly, #listed(shares.map(row => [#percent(row.single_run_share) of the runs#if (
      row.map != none
    ) [ on #map-title(row.map)]])) show what the paper saw.
  ]
  [ #remark]
}

// For `measured`: a sentence about the one row, or a sentence that ends with a phrase for each map.
#let once(sentence) = rows => sentence(rows.first().text)
#let per-map(opening, phrase: t => t.full) = rows => [
  #opening #listed(rows.map(row => [#phrase(row.text) on #map-title(row.map)])).
]

// A table of `descriptions`: a column for each subject, a row for each quantity.
#let description-table(topic, subjects, quantities, caption) = {
  let present = subjects.pairs().filter(((subject, _)) => (
    described(topic, subject, quantities.keys().first()) != none
  ))
  if present.len() == 0 { return }
  let rows = quantities.pairs().map(((quantity, name)) => (
    name,
    ..present.map(((subject, _)) => shown(described(topic, subject, quantity))),
  ))
  let cells = block(breakable: false, ruled(([], ..present.map(pair => pair.last())), rows))
  [#figure(cells, caption: caption, kind: table)#label(topic)]
}

#let strategy(settings) = [#counted(settings.runs, "run") of the
  (#settings.parents+#settings.parents) evolution strategy]
#let nsga(settings) = [#counted(settings.runs, "run") of NSGA-II with #settings.population
  individuals and #counted(settings.generations, "generation")]

// As in "0.99 on TrainingDay and 0.98 on Trite": a positive control's mean in one score.
#let control(experiment, score, column: "estimate") = listed(
  data.controls.filter(row => (row.experiment, row.score) == (experiment, score)).map(row => [
    #row.text.at(column) on #map-title(row.map)]),
)
