# What the papers claim, in our words, and the rule that judges each claim. `Claim` in __init__.py
# says what each key means. A claim holds if its measure lies on `side` of `threshold`.

- id: E1
  experiment: exploration
  per_map: true
  source: paper
  section: III-A
  statement: Forget factor 0.999 explores more than 0.99
  published: stated, without figures
  unit: share of nodes
  measure: mean coverage at f = 0.999 minus that at f = 0.99
  side: ">"
  threshold: 0
  single_run: In a pair, the champion at f = 0.999 has the higher test coverage.
- id: E2
  experiment: exploration
  per_map: true
  source: paper
  section: III-A
  statement: Forget factor 0.99 gives only local exploration
  published: stated, without figures
  unit: share of nodes
  measure: mean coverage at f = 0.99 (one loop and the hall already hold over half the nodes)
  side: "<"
  threshold: 0.8
  paper_word: local
  single_run: The champion at f = 0.99 has a test coverage under 0.8.
- id: E3
  experiment: exploration
  per_map: true
  source: paper
  section: III-A
  statement: The best explorers cover their whole map
  published: observed behaviour
  unit: share of nodes
  measure: >-
    mean coverage of the best fifth of runs at f = 0.999, picked on selection seeds, and again
    inside each resample
  side: ">"
  threshold: 0.8
  paper_word: complete
  single_run: The champion at f = 0.999 has a test coverage over 0.8.
- id: E4
  experiment: exploration
  per_map: true
  source: paper
  section: III-A
  statement: The best explorers cover their map while seldom hitting walls
  published: observed behaviour
  unit: wall hits an episode
  measure: wall hits an episode of the same best fifth
  side: "<"
  threshold: 3
  paper_word: seldom
  needs: E3
  single_run: That champion shows E3, and hits under 3 walls in a test episode, on average.
- id: E5
  experiment: exploration
  source: paper
  section: III-A
  statement: Exploration is learned more slowly on Trite
  published: figures 4 and 5
  unit: share of the gain
  measure: >-
    share of generation 100's mean test gain that generation 20 has reached at f = 0.999,
    TrainingDay minus Trite
  side: ">"
  threshold: 0
  single_run: >-
    In a pair, generation 20 has reached a larger share of generation 100's gain in best training
    fitness on TrainingDay than on Trite.
- id: E6
  experiment: exploration
  source: paper
  section: III-A
  statement: Exploration fitness ends lower on Trite
  published: figures 4 and 5
  unit: fitness
  measure: test fitness at f = 0.999, TrainingDay minus Trite
  side: ">"
  threshold: 0
  single_run: In a pair, the best training fitness at the stopping rule is lower on Trite.
- id: E7
  experiment: exploration
  source: paper
  section: III-A
  statement: Unreachable nodes are the main reason for Trite's lower fitness
  published: about 32% of nodes are unreachable
  unit: fitness
  measure: the part of E6's gap that vanishes when only reachable nodes count, minus half the gap
  side: ">"
  threshold: 0
  paper_word: mainly
  single_run: >-
    In a pair, the champion's test fitness is lower on Trite, and over half of that gap vanishes
    when only reachable nodes count.

- id: P1
  experiment: path_following
  per_map: true
  source: paper
  section: III-B
  statement: Path following is learned rather quickly, then improves little
  published: figures 6 and 7
  unit: share of the gain
  measure: share of generation 100's mean test gain that generation 20 has reached
  side: ">"
  threshold: 0.75
  paper_word: rather quickly
  single_run: Generation 20 has reached over 0.75 of generation 100's gain in best training fitness.

- id: S1
  experiment: shooting
  source: paper
  section: III-C
  statement: Damage trades off against hit ratio
  published: shown by the front in figure 8
  unit: episode deviations
  measure: trade-off between damage and hit ratio
  side: ">"
  threshold: 0.25
  paper_word: Pareto front
  single_run: The training front has two distinct points or more.
- id: S2
  experiment: shooting
  source: paper
  section: III-C
  statement: The shooting front has few points
  published: "4"
  unit: points
  measure: distinct points on the training front
- id: S3
  experiment: shooting
  source: paper
  section: III-C
  statement: Noisy fitness is probably what keeps that front small
  published: conjectured
  unit: points
  measure: the last population's front size on 50 fresh episodes, minus the training front's
  side: ">"
  threshold: 0
  single_run: The front is larger on 50 fresh episodes than in training.
- id: S4
  experiment: shooting
  source: paper
  section: III-C
  statement: "Two styles appear: circling, and turning then approaching"
  published: observed behaviour
  unit: game units a second
  measure: >-
    speed of a front's most accurate member minus that of its most damaging one, in units a second;
    beside it, other statistics of their movement

- id: H1
  experiment: deathmatch
  source: paper
  section: III-E, V
  statement: The hierarchical controller beats the monolithic one
  published: figure 9
  unit: hypervolume
  measure: hypervolume, hierarchical minus monolithic
  side: ">"
  threshold: 0
  single_run: In a pair, the hierarchical training front has the larger hypervolume.
- id: H1b
  experiment: deathmatch
  source: ours
  statement: The hierarchical bot has a higher net score than the monolithic one
  unit: lives a match
  measure: >-
    net score of each front's best member by that score, picked on selection seeds, hierarchical
    minus monolithic; we ask because hypervolume hides who does better in the game
  side: ">"
  threshold: 0
- id: H1c
  experiment: deathmatch
  source: ours
  statement: Evolving the selector improves on a random selector
  unit: hypervolume
  measure: >-
    hypervolume of the evolved selectors minus that of generation 0's; we ask because H1's gain
    could come from the parts alone
  side: ">"
  threshold: 0
- id: H2
  experiment: deathmatch
  source: paper
  section: III-E
  statement: Every monolithic controller is dominated by a hierarchical one
  published: all, in figure 9
  unit: share of the front
  measure: share of run i's monolithic front that run i's hierarchical front dominates
  side: ">"
  threshold: 0.9
  paper_word: all
  single_run: >-
    In a pair, the hierarchical training front dominates every point of the monolithic one.
- id: H3
  experiment: deathmatch
  source: paper
  section: III-E
  statement: Monolithic bots usually stay in the room where they spawn
  published: observed behaviour
  unit: share of nodes
  measure: mean coverage per life of the monolithic fronts
  side: "<"
  threshold: 0.35
  paper_word: usually staying
  single_run: The monolithic front's mean test coverage per life is under 0.35.
- id: H4
  experiment: deathmatch
  source: paper
  section: III-D
  statement: Damage trades off against survival
  published: figure 9
  unit: episode deviations
  measure: trade-off between damage and survival, in hierarchical runs
  side: ">"
  threshold: 0.25
  paper_word: tradeoff
  single_run: No point of the hierarchical training front is the best in both damage and survival.
- id: H5
  experiment: deathmatch
  source: paper
  section: III-D
  statement: Exploration appears to trade off against damage and survival
  published: figure 9
  unit: episode deviations
  measure: trade-off between exploration and the standardised sum of the other two
  side: ">"
  threshold: 0.25
  paper_word: apparent tradeoff
  single_run: No point of that front is the best in both exploration and net score.
- id: H6
  experiment: deathmatch
  source: paper
  section: III-D
  statement: With two objectives, evolution settles on stationary bots
  published: preliminary runs, not shown
  unit: ratio of coverages
  measure: mean coverage per life of the two-objective fronts over that of the three-objective ones
  side: "<"
  threshold: 0.5
  paper_word: stationary
  single_run: >-
    In a pair, the two-objective front's mean test coverage per life is under half of the
    three-objective front's.
- id: H7
  experiment: deathmatch
  source: paper
  section: III-D
  statement: The hierarchical bot wins some firefights
  published: observed behaviour
  unit: share of matches
  measure: share of test matches with a kill, for each front's most damaging member
  side: ">"
  threshold: 0.25
  paper_word: some
  single_run: The front's most damaging member makes a kill in over 0.25 of its test matches.

- id: D1
  experiment: sarsa
  source: paper
  section: V-B
  statement: Learning beats random play in kills minus deaths
  published: "+116"
  unit: kills a game
  measure: mean kills minus deaths, learning games minus random games
  side: ">"
  threshold: 0
  single_run: >-
    In two runs of the grid and five random games, as in the paper, the learning games have the
    higher mean kills minus deaths.
- id: D2
  experiment: sarsa
  source: paper
  section: V-B
  statement: Learning beats random play in total reward
  published: "+223"
  unit: reward a game
  measure: mean total reward, learning games minus random games
  side: ">"
  threshold: 0
  single_run: In as many games, the learning games have the higher mean total reward.
- id: D3
  experiment: sarsa
  source: paper
  section: V-B, VI
  statement: Results are relatively insensitive to γ and λ
  published: no pattern in tables VIII and IX
  unit: kills a game
  measure: >-
    largest difference between two cells in mean kills minus deaths; the margin is a quarter of the
    published gain from learning, so it is judged only for games of 200 deaths
  side: "<"
  threshold: 29
  paper_word: relatively insensitive
  single_run: >-
    In two runs of the grid, a two-way analysis of variance of kills minus deaths finds neither γ
    nor λ significant at 5%.
- id: D4
  experiment: sarsa
  source: paper
  section: V-B
  statement: Reward closely follows kills
  published: tables VIII and IX
  unit: correlation
  measure: Pearson correlation over learning games; reward contains kills, so this is no evidence
- id: D6
  experiment: sarsa
  source: paper
  section: V-B
  statement: Even random play mostly makes more kills than deaths
  published: "12.6"
  unit: kills a game
  measure: mean kills minus deaths of the random policy, which R20 calibrates; no evidence
