# The second plan. The readings that it changes are in readings.yaml, each with the first plan's
# reading and the reason, and its ensemble of worlds is in worlds.yaml.

status: >-
  The second plan was written after the results of version 1.0.0 were known, after the code had been
  read against the game's sources, and after small pilots: about 80 combinations of readings and 450
  drawn worlds for the second paper, and about 40 combinations for the first. It was fixed before
  the corrected simulator's full runs. The pilots showed that many readings fit the published games
  about equally, so no reading is chosen by its fit.

calibration: >-
  R20 calibrates the opponents' skill as before. In a pilot of the second plan's readings it found a
  level, and the learners then beat the paper's by a wide margin. If that holds, we report it. D6 is
  labelled “calibration failed” when, at every level, the implausibility of random play's kills
  minus deaths is 3 or more.

definitions:
  - term: Implausibility
    text: >-
      The gap between our mean and the paper's, over the root of the sum of their squared standard
      errors.
  - term: Near random play
    text: >-
      A game of 200 deaths is near random play if its kills minus deaths are under 50, as in 6 of
      the paper's 32 learning games.

# These stand beside the first plan's claims, which keep their ids and rules. The column `planned`
# of the table of claims tells the two kinds apart. `side` and `threshold` restate `holds`.
added_claims:
  - id: H1b
    unit: lives a match
    beside: H1
    statement: The hierarchical bot fights better than the monolithic one
    side: ">"
    threshold: 0
    why: hypervolume hides who would win the game
    measure: >-
      damage plus survival of each front's best member by that sum, picked on selection seeds;
      hierarchical minus monolithic
    holds: "> 0"
  - id: H1c
    beside: H1
    statement: Evolving the selector improves on a random selector
    side: ">"
    threshold: 0
    why: the gain could come from the parts or from the selector
    measure: hypervolume of the evolved selectors minus that of generation 0's, by the same rules
    holds: "> 0"
  - id: H5b
    beside: H5
    statement: Exploration trades off against damage
    side: ">"
    threshold: 0.25
    why: H5 sums two objectives
    measure: trade-off between exploration and damage
    holds: "> 0.25"
  - id: H5c
    beside: H5
    statement: Exploration trades off against survival
    side: ">"
    threshold: 0.25
    why: H5 sums two objectives
    measure: trade-off between exploration and survival
    holds: "> 0.25"
  - id: S3b
    beside: S3
    statement: With less noise the shooting front is larger than in training
    side: ">"
    threshold: 0
    why: S3 compares the wrong front
    measure: the last population's front size on 50 fresh episodes, minus the training front's
    holds: "> 0"
  - id: E5b
    beside: E5
    statement: Exploration is learned more slowly on Trite, by training scores
    side: ">"
    threshold: 0
    why: the paper plots training scores
    measure: E5 on each generation's best training score
    holds: "> 0"
  - id: P1b
    beside: P1
    statement: Path following is learned quickly, by training scores
    side: ">"
    threshold: 0.75
    why: the paper plots training scores
    measure: P1 on each generation's best training score
    holds: "> 0.75"
  - id: D3b
    unit: share of the gain from learning
    beside: D3
    statement: γ and λ matter little beside the gain from learning
    side: "<"
    threshold: 0.25
    why: D3's margin is in the paper's units
    measure: D3, with a margin of a quarter of the study's own gain from learning
    holds: equivalence
  - id: D5b
    unit: share of pairs
    beside: D5
    statement: Two runs of the grid mostly show no significant correlation
    side: ">"
    threshold: 0.5
    why: the paper saw one pair of runs
    measure: share of disjoint pairs of runs whose correlation is not significant at 5%
    holds: "> 0.5"

added_analyses:
  - D3 is “not run” unless the games last 200 deaths. D3b serves for other lengths.
  - >-
    Every judged claim gets a `single_run_share`: the share of single runs, or of pairs of runs,
    that show what the paper saw, on the scores that the paper looked at. It separates “the paper
    was lucky” from “our world differs”.
  - >-
    The main study's bootstrap takes 20,000 resamples, and the documents say where another seed
    would change a verdict.
  - >-
    A sweep sets α (0.02, 0.2, 0.6) against ε (0.05, 0.2, 0.5) at γ = λ = 0.6, with 100 games a
    cell. Its range is shown beside that of γ and λ.
  - The learning checks include the selector and the monolithic network against their generation 0.
  - >-
    H1 is shown under three more reference points: the nadir less a tenth of the range, the bot that
    stands still, and (−1, −2, 0). In a longer match the survival reference grows in proportion.

# The rule behind each claim's `single_run_share`. Where the first paper plots a score, it is a
# training score. Where it describes behaviour, the authors watched fresh episodes, for which test
# scores stand. A pair is run i of one condition with run i of the other, so no run counts twice.
# A unit for which the rule is undefined, as when there is no gain to take a share of, counts as not
# showing it.
single_runs:
  - {id: E1, unit: pair, shows: "the champion at f = 0.999 has the higher test coverage"}
  - {id: E2, unit: run, shows: "the champion at f = 0.99 has a test coverage under 0.8"}
  - {id: E3, unit: run, shows: "the champion at f = 0.999 has a test coverage over 0.8"}
  - {id: E4, unit: run, shows: "that champion hits under 3 walls in a test episode, on average"}
  - id: E5
    unit: pair
    shows: >-
      generation 20 has reached a larger share of generation 100's gain in best training fitness on
      TrainingDay than on Trite
  - {id: E5b, unit: pair, shows: "as E5"}
  - {id: E6, unit: pair, shows: "the best training fitness at the stopping rule is lower on Trite"}
  - id: E7
    unit: pair
    shows: >-
      the champion's test fitness is lower on Trite, and over half of that gap vanishes when only
      reachable nodes count
  - id: P1
    unit: run
    shows: generation 20 has reached over 0.75 of generation 100's gain in best training fitness
  - {id: P1b, unit: run, shows: "as P1"}
  - {id: S1, unit: run, shows: "the training front has two distinct points or more"}
  - {id: S3, unit: run, shows: "the front is larger on 50 fresh episodes than on 3 fresh ones"}
  - {id: S3b, unit: run, shows: "the front is larger on 50 fresh episodes than in training"}
  - {id: H1, unit: pair, shows: "the hierarchical training front has the larger hypervolume"}
  - id: H1b
    unit: pair
    shows: the hierarchical training front has the higher best sum of damage and survival
  - id: H1c
    unit: run
    shows: the evolved front has a larger hypervolume on test scores than generation 0's
  - id: H2
    unit: pair
    shows: the hierarchical training front dominates every point of the monolithic one
  - {id: H3, unit: run, shows: "the monolithic front's mean test coverage per life is under 0.35"}
  - id: H4
    unit: run
    shows: no point of the hierarchical training front is the best in both damage and survival
  - id: H5
    unit: run
    shows: >-
      no point of that front is the best in both exploration and the sum of damage and survival
  - {id: H5b, unit: run, shows: "no point of that front is the best in both exploration and damage"}
  - id: H5c
    unit: run
    shows: no point of that front is the best in both exploration and survival
  - id: H6
    unit: pair
    shows: >-
      the two-objective front's mean test coverage per life is under half of the three-objective
      front's
  - id: H7
    unit: run
    shows: the front's most damaging member makes a kill in over 0.25 of its test matches
  - id: D1
    unit: two runs of the grid and five random games, as in the paper
    shows: the learning games have the higher mean kills minus deaths
  - {id: D2, unit: "as D1", shows: "the learning games have the higher mean total reward"}
  - id: D3
    unit: two runs of the grid
    shows: >-
      a two-way analysis of variance of kills minus deaths finds neither γ nor λ significant at 5%
  - {id: D3b, unit: "two runs of the grid", shows: "as D3"}
  - {id: D5, unit: "two runs of the grid", shows: "the cells' rewards correlate by less than 0.1"}
  - {id: D5b, unit: "two runs of the grid", shows: "that correlation is not significant at 5%"}
