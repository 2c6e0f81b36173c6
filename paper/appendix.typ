#import "findings.typ": *

#counter(heading).update(0)
#set heading(numbering: "A.1", supplement: [Appendix])

= Readings of the papers <readings>

Where a paper is silent or contradicts itself, the plan says how it is read. The last column is
what the extended study tries instead.

#ruled(
  ([], [Point], [Reading], [Variation]),
  data.plan.readings.map(entry => (
    entry.id,
    entry.point,
    entry.reading,
    entry.at("variation", default: ""),
  )),
  columns: (auto, 24mm, 1fr, 24mm),
  size: 8.5pt,
)

The second plan changed these readings. Each earlier one is still a setting's value.

#ruled(
  ([], [In the first plan], [Why it was changed]),
  data.plan.readings.filter(entry => "before" in entry).map(entry => (
    entry.id,
    entry.before,
    entry.why,
  )),
  columns: (auto, 50mm, 1fr),
  size: 8.5pt,
)

= The verdicts of version 1.0.0 <first-verdicts>

Version 1.0.0 followed the first plan, on a simulator that broke several of the game's rules. We
knew its results when we wrote the second plan, so they stand here beside the present ones.

#ruled(
  ([Claim], [Holds if], [1.0.0], [], [This study], []),
  data.first_verdicts.map(old => {
    let new = data.claims.find(row => row.id == old.id)
    (
      old.id,
      if old.threshold == none [] else [#old.side~#old.threshold],
      old.text.full,
      badge(old.verdict),
      if new.verdict == "not run" [] else { new.text.full },
      badge(new.verdict),
    )
  }),
  size: 8.5pt,
)

#pagebreak(weak: true)
= The measure of each claim <measures>

#ruled(
  ([], [Measure], [Holds if], [In the paper]),
  data.measures.map(claim => (
    claim.id,
    claim.measure,
    if claim.threshold != none [#claim.side~#claim.threshold] else [],
    claim.published,
  )),
  columns: (auto, 1fr, auto, 38mm),
  size: 8.5pt,
)

#ruled(
  ([Verdict], [Given when]),
  data.plan.design.verdicts.pairs().map(((verdict, meaning)) => (badge(verdict), meaning)),
  columns: (auto, 1fr),
  size: 8.5pt,
)

= Settings <settings>

A setting's planned value comes from a _paper_, from the _game_, is a choice of _ours_, or is
_calibrated_. The id beside its origin is that of a reading in @readings.
#if data.standing != "full" [Values that this study has changed are bold.]

#let section-of(setting) = if "." in setting.key { setting.key.split(".").first() } else { "study" }
#let setting-row(setting) = (
  raw(setting.key.split(".").last()),
  [#if setting.key in data.changed { strong(setting.value) } else { setting.value } #setting.unit],
  [#setting.origin #setting.reading],
  setting.description.replace("`", ""),
)
#ruled(
  ([Setting], [Value], [Origin], [Meaning]),
  data.settings.map(section-of).dedup().filter(name => name != "extended").map(name => (
    subheading(4, name),
    ..data.settings.filter(setting => section-of(setting) == name).map(setting-row),
  )),
  columns: (auto, 33mm, auto, 1fr),
  size: 8.5pt,
)

= Further figures and tables

With those of the main text, these are all of the study's figures and formatted tables. One that
answers to a figure or table of a paper says so in its caption.

#context {
  let featured = query(<featured>).map(mark => mark.value)
  for entry in data.exhibits.filter(entry => entry.name not in featured) { exhibit(entry) }
}
