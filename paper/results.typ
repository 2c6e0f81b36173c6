// A section for each experiment that the study ran, from results/NAME.typ.

#import "findings.typ": *

#if with-verdict("too few runs").len() > 0 [
  A verdict needs #data.minimum_runs runs a condition. With fewer, we give a claim's numbers but
  draw no conclusion.
]

#for experiment in data.experiments.filter(each => each.ran) {
  let own = data.measures.filter(claim => claim.experiment == experiment.name)
  if experiment.has_text { include "results/" + experiment.name + ".typ" } else if own.len() > 0 {
    heading(level: 2, experiment.title)
    feature(..data.exhibits.filter(entry => entry.group == experiment.name).map(entry => entry.name))
    for claim in own {
      finding(claim.id, rows => [The #claim.measure is #listed(rows.map(row => row.text.full)).])
    }
  }
}

#if data.sweep != none { include "results/sweep.typ" }

#let left-out = data.claims.map(row => row.experiment).dedup().filter(name => not ran(name))
#if left-out.len() > 0 [
  == Experiments left out

  This study does not run #listed(left-out.map(name => name.replace("_", " "))), so their claims
  have no verdict.
]
