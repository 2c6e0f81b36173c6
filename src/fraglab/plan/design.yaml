# The runs that the plan asks for, and the definitions that the claims rest on.

status: >-
  The first plan was fixed before the simulator or any of its results existed; only a throwaway
  exploration prototype, on other maps, informed R3 and R9. It was not lodged with a registry. A
  point that proves unworkable may be changed for a reason that does not depend on which verdict
  it gives, and every such deviation is listed with its reason.

runs:
  - experiment: Exploration
    conditions: 2 maps × f in {0.99, 0.999}
    runs: 50
    budget: (25+25) evolution strategy, until 20 generations pass without improvement
  - experiment: Path following
    conditions: 2 maps
    runs: 50
    budget: the same
  - experiment: Shooting
    conditions: Bigroom
    runs: 30
    budget: NSGA-II, 100 individuals × 100 generations
  - experiment: Deathmatch
    conditions: selector; monolithic; selector without the exploration objective
    runs: 30
    budget: the same
  - experiment: Sarsa(λ)
    conditions: γ and λ each in {0, 0.3, 0.6, 0.9}; random policy
    runs: 500
    budget: one game of 200 deaths, α = ε = 0.2

definitions:
  - term: Run
    text: >-
      The unit of replication is a run, never an episode or a member of a front. Its seed is
      derived from the study's seed, the experiment, the condition and the run's number, so adding
      runs changes none.
  - term: Seed streams
    text: >-
      Three streams never mix: training seeds drive evolution, selection seeds pick champions and
      front members, and test seeds give every reported score. Training scores are biased upwards:
      among 100 equally good bots scored on three episodes, luck alone puts the best one 1.45
      standard deviations of an episode above its true mean. So they are shown only as such.
  - term: Champion
    text: >-
      An evolution strategy's champion is the one at the paper's stopping rule. The run still goes
      on to generation 100 at least, for E5 and P1.
  - term: Coverage
    text: The share of reachable nodes that are visited in a test episode.
  - term: Front
    text: >-
      The distinct non-dominated members of a run's last population on the selection seeds. It is
      not filtered again on test scores. Its hypervolume uses test scores and the reference point
      (damage −1, survival −5, exploration 0).
  - term: Trade-off
    text: >-
      Fronts trade off by construction, so a trade-off must survive fresh episodes. Each
      objective's best member is picked on the selection seeds, and on test seeds each must beat
      the other on its own objective. The estimate is the smaller of the two mean gaps, in episode
      standard deviations, pooled over the picked members of all runs.
  - term: Interval
    text: >-
      A 95% expanded percentile interval from a seeded bootstrap over runs, with 20,000 resamples
      (4,999 in the first plan).
      D3 has Welch intervals instead: its upper limit is the smallest margin at which every pair
      of cells passes two one-sided tests, and its lower limit is the largest difference that
      Bonferroni's simultaneous intervals guarantee.
  - term: Test
    text: >-
      Comparisons also report the p-value of a two-sided t-test of no difference (Welch's, or the
      paired one for S3 and H6; for D3, the largest of the equivalence tests'), Holm-adjusted over
      the comparisons, and the probability that one run beats the other. Verdicts rest on the
      intervals alone.

verdicts:
  replicated: the whole interval is on the claim's side of its threshold
  not replicated: the whole interval is on the other side, to which the threshold itself belongs
  inconclusive: the interval spans the threshold, or the runs leave it undefined
  described: the claim is shown with its numbers, but has no threshold
  calibrated: a setting was chosen to match the claim, so the match is no evidence
  calibration failed: no value of that setting comes near enough to match the claim
  too few runs: a condition has under 10 runs
  not run: the study lacks a condition that the claim needs
