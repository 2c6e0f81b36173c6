# What the papers claim, in our words, and the rule that judges each claim. `published` is the
# paper's own evidence. A claim holds if its measure lies on `side` of `threshold`.

- id: E1
  experiment: exploration
  per_map: true
  statement: Forget factor 0.999 explores more than 0.99
  published: stated, without figures
  unit: share of nodes
  measure: mean coverage at f = 0.999 minus that at f = 0.99
  side: ">"
  threshold: 0
- id: E2
  experiment: exploration
  per_map: true
  statement: Forget factor 0.99 gives only local exploration
  published: stated, without figures
  unit: share of nodes
  measure: mean coverage at f = 0.99 (one loop and the hall already hold over half the nodes)
  side: "<"
  threshold: 0.8
- id: E3
  experiment: exploration
  per_map: true
  statement: The best explorers cover their whole map
  published: observed behaviour
  unit: share of nodes
  measure: >-
    mean coverage of the best fifth of runs at f = 0.999, picked on selection seeds, and again
    inside each resample
  side: ">"
  threshold: 0.8
- id: E4
  experiment: exploration
  per_map: true
  statement: The best explorers seldom hit walls
  published: observed behaviour
  unit: wall hits an episode
  measure: wall hits an episode of the same best fifth
  side: "<"
  threshold: 3
- id: E5
  experiment: exploration
  statement: Exploration is learned more slowly on Trite
  published: figures 4 and 5
  unit: share of the gain
  measure: >-
    share of generation 100's mean test gain that generation 20 has reached at f = 0.999,
    TrainingDay minus Trite
  side: ">"
  threshold: 0
- id: E6
  experiment: exploration
  statement: Exploration fitness ends lower on Trite
  published: figures 4 and 5
  unit: fitness
  measure: test fitness at f = 0.999, TrainingDay minus Trite
  side: ">"
  threshold: 0
- id: E7
  experiment: exploration
  statement: Unreachable nodes are the main reason for that gap
  published: about 32% of nodes are unreachable
  unit: fitness
  measure: the part of E6's gap that vanishes when only reachable nodes count, minus half the gap
  side: ">"
  threshold: 0

- id: P1
  experiment: path_following
  per_map: true
  statement: Path following is learned quickly, then levels off
  published: figures 6 and 7
  unit: share of the gain
  measure: share of generation 100's mean test gain that generation 20 has reached
  side: ">"
  threshold: 0.75

- id: S1
  experiment: shooting
  statement: Damage trades off against hit ratio
  published: figure 8
  unit: episode deviations
  measure: trade-off between damage and hit ratio
  side: ">"
  threshold: 0.25
- id: S2
  experiment: shooting
  statement: The shooting front has few points
  published: "4"
  unit: points
  measure: distinct points on the training front
- id: S3
  experiment: shooting
  statement: Noisy fitness is what keeps that front small
  published: conjectured
  unit: points
  measure: the last population's front size on 50 fresh episodes, minus that on 3 fresh ones
  side: ">"
  threshold: 0
- id: S4
  experiment: shooting
  statement: "Two styles appear: circling, and turning then approaching"
  published: observed behaviour
  unit: game units a second
  measure: >-
    speed of a front's most accurate member minus that of its most damaging one, in units a
    second; beside it, their trajectories and other movement statistics

- id: H1
  experiment: deathmatch
  statement: The hierarchical controller beats the monolithic one
  published: figure 9
  unit: hypervolume
  measure: hypervolume, hierarchical minus monolithic
  side: ">"
  threshold: 0
- id: H2
  experiment: deathmatch
  statement: Every monolithic controller is dominated
  published: all, in figure 9
  unit: share of the front
  measure: share of run i's monolithic front that run i's hierarchical front dominates
  side: ">"
  threshold: 0.9
- id: H3
  experiment: deathmatch
  statement: Monolithic bots stay where they spawn
  published: observed behaviour
  unit: share of nodes
  measure: mean coverage per life of the monolithic fronts
  side: "<"
  threshold: 0.35
- id: H4
  experiment: deathmatch
  statement: Damage trades off against survival
  published: figure 9
  unit: episode deviations
  measure: trade-off between damage and survival, in hierarchical runs
  side: ">"
  threshold: 0.25
- id: H5
  experiment: deathmatch
  statement: Exploration trades off against damage and survival
  published: figure 9
  unit: episode deviations
  measure: trade-off between exploration and the standardised sum of the other two
  side: ">"
  threshold: 0.25
- id: H6
  experiment: deathmatch
  statement: With two objectives, evolution settles on stationary bots
  published: preliminary runs, not shown
  unit: ratio of coverages
  measure: mean coverage per life of the two-objective fronts over that of the three-objective ones
  side: "<"
  threshold: 0.5
- id: H7
  experiment: deathmatch
  statement: The hierarchical bot wins some firefights
  published: observed behaviour
  unit: share of matches
  measure: share of test matches with a kill, for each front's most damaging member
  side: ">"
  threshold: 0.25

- id: D1
  experiment: sarsa
  statement: Learning beats random play in kills minus deaths
  published: "+116"
  unit: kills a game
  measure: mean kills minus deaths, learning games minus random games
  side: ">"
  threshold: 0
- id: D2
  experiment: sarsa
  statement: Learning beats random play in total reward
  published: "+223"
  unit: reward a game
  measure: mean total reward, learning games minus random games
  side: ">"
  threshold: 0
- id: D3
  experiment: sarsa
  statement: Results are insensitive to γ and λ
  published: no pattern in tables VIII and IX
  unit: kills a game
  measure: >-
    largest difference between two cells in mean kills minus deaths; the margin is a quarter of
    the published gain from learning
  side: "<"
  threshold: 29
- id: D4
  experiment: sarsa
  statement: Reward closely follows kills
  published: tables VIII and IX
  unit: correlation
  measure: Pearson correlation over learning games; reward contains kills, so this is no evidence
- id: D5
  experiment: sarsa
  statement: Two runs of the grid are unrelated
  published: r = -0.255 in table VIII
  unit: correlation
  measure: mean correlation of cell rewards between disjoint pairs of runs
  side: "<"
  threshold: 0.1
- id: D6
  experiment: sarsa
  calibrated: true
  statement: Random play is about even
  published: "12.6"
  unit: kills a game
  measure: mean kills minus deaths of the random policy, which R20 calibrates; no evidence
