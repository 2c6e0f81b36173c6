#import "/findings.typ": *

== Hierarchical against monolithic control

With the three networks frozen, an LSTM selector is evolved to choose between them in a
deathmatch, for damage, survival and exploration. Its rival is one network that must learn
everything at once. For each kind of controller we made #nsga(study.deathmatch), on
#map-title(study.deathmatch.map) against #counted(study.deathmatch.opponents, "stock bot") of
skill #study.deathmatch.opponent_skill#see("vanhoorn_figure_9", "deathmatch_hypervolume").
#if study.deathmatch.explorer_runs > 1 and study.deathmatch.controllers != ("monolithic",) [
  Each hierarchy's explorer is the best of #study.deathmatch.explorer_runs that were evolved for it.
]

#finding(
  "H1",
  once(t => [
    The hierarchical fronts have a mean hypervolume of #t.first and the monolithic ones
    #t.second, a difference of #t.full.
  ]),
  holds: [the hierarchy does come out ahead],
  fails: [the hierarchy does not come out ahead],
  remark: [
    As in the paper, the budgets are unequal: the hierarchy's parts were evolved beforehand. The
    extended study evens them out.
  ],
)
#finding(
  "H1b",
  once(t => [
    Damage plus survival is a continuous form of kills minus deaths. A front's best member by that
    sum scores #t.first a match if it is hierarchical and #t.second if it is monolithic, a
    difference of #t.full.
  ]),
  holds: [the hierarchy would also win the game],
  fails: [the hierarchy is not the better fighter],
)
#finding(
  "H1c",
  once(t => [
    The same parts give a hypervolume of #t.second under the random selectors of generation 0, and
    #t.first under the evolved ones, a gain of #t.full.
  ]),
  holds: [evolving the selector does add something],
  fails: [evolving the selector adds nothing],
)
#if data.reference_points.len() > 0 {
  [#long-table(
    [*H1 under four reference points of the hypervolume,* with 95% intervals.],
    ruled(
      ([Point], [Damage, survival, exploration], [Hierarchical], [Monolithic], [Difference], []),
      data.reference_points.map(row => (
        row.reference,
        (row.damage, row.survival, row.exploration).map(value => fixed(value, 2)).join(", "),
        row.text.first,
        row.text.second,
        row.text.full,
        badge(row.verdict),
      )),
      size: 8.5pt,
    ),
  )<reference-points>]
}
#finding(
  "H2",
  once(t => [Of a monolithic front, the same run's hierarchical front dominates a share of #t.full.]),
  holds: [next to no monolithic controller holds its own],
  fails: [too many monolithic controllers hold their own for the claim to stand],
)
#finding(
  "H3",
  once(t => [In one life, a monolithic bot covers a share of #t.full of the nodes.]),
  holds: [they do keep to a small part of the map],
  fails: [they range well beyond where they spawn],
)
#finding(
  "H4",
  once(t => [
    A front's most damaging member leads its best survivor in damage by #t.first episode
    deviations, and trails it in survival by #t.second. The smaller gap is #t.full.
  ]),
  holds: [more damage does cost survival],
  fails: [damage and survival are hardly at odds, if at all],
)
#finding(
  "H5",
  once(t => [
    A front's best explorer leads its best fighter in exploration by #t.first episode deviations,
    and trails it in the sum of damage and survival by #t.second. The smaller gap is #t.full.
  ]),
  holds: [exploring does come at a cost in combat],
  fails: [exploring and fighting are hardly at odds, if at all],
)
#finding(
  "H5b",
  once(t => [Between exploration and damage alone, the smaller gap is #t.full episode deviations.]),
  holds: [exploring does cost damage],
  fails: [exploring costs little or no damage],
)
#finding(
  "H5c",
  once(t => [Between exploration and survival alone, it is #t.full episode deviations.]),
  holds: [exploring does cost lives],
  fails: [exploring costs few lives or none],
)
#finding(
  "H6",
  once(t => [
    Coverage in one life is #t.first without the exploration objective and #t.second with it, a
    ratio of #t.full.
  ]),
  holds: [without that objective the bots do roam less than half as widely],
  fails: [the bots keep moving without that objective],
)
#finding(
  "H7",
  once(t => [A front's most damaging member makes a kill in a share of #t.full of its matches.]),
  holds: [it does win firefights],
  fails: [it seldom wins a firefight],
)

#if described("spread", "lowest", "test_damage") != none [
  #let range(score) = ("lowest", "highest").map(end => (
    described("spread", end, score).text.estimate
  )).join[ to ]
  *Along a front.* The paper finds little spread in exploration, and survivors that avoid the
  fight. Our average hierarchical front runs from #range("test_exploration") in exploration,
  from #range("test_damage") in damage and from #range("test_survival") in survival. @survivors
  shows how its ends play#see("deathmatch_selector").
]
#if described("circling", "monolithic", "test_speed") != none [
  #let monolithic(score) = described("circling", "monolithic", score).text.estimate

  *Circling.* The paper's monolithic bots turn or circle whatever their opponent does. Ours turn
  at #monolithic("test_turn_rate") deg/s over a whole match and at
  #monolithic("test_turn_rate_with_enemy") with the opponent in sight; their speeds are
  #monolithic("test_speed") and #monolithic("test_speed_with_enemy")
  units/s#see("deathmatch_behaviour", "deathmatch_trajectories").
]

#description-table(
  "survivors",
  (
    "best damage": [Most damaging],
    "best survival": [Best survivor],
    "best exploration": [Best explorer],
  ),
  (
    test_kills: [Kills a match],
    test_deaths: [Deaths a match],
    test_enemy_share: [Share of time with the opponent in sight],
    shoot_share: [Share of decisions left to the shooter],
    test_coverage_per_life: [Coverage in one life],
  ),
  [*The ends of the hierarchical fronts,* on test matches: means over runs, 95% intervals.],
)
