# Every departure from the plan, and every later choice on a point that it left open.

- point: Intervals
  change: >-
    The plan says only “bootstrap”. We use expanded percentile intervals and, for D3's
    simultaneous intervals, Bonferroni's rule.
  reason: >-
    Plain percentile intervals cover too seldom at the ten runs of a variation or a world. Both
    choices were made before any run existed, and both err towards wide intervals.
- point: S4
  change: >-
    Its row in the table of claims carries one number, the difference in speed between a front's
    two ends.
  reason: The plan names movement statistics but no estimate. The claim is still only described.
- point: Evolution strategy
  change: >-
    A run that never meets the stopping rule ends at 1,000 generations, and is marked as capped. Its
    champion is the best of the parents at the stopping rule on 20 selection episodes.
  reason: The plan sets no limit, and does not say among whom the champion is picked.
- point: A generation's test score
  change: >-
    For E5, P1 and the generation-0 baseline it is that of the generation's best in training.
    Generation 0 is the random first population.
  reason: Picking afresh on selection seeds in every generation would cost several times the run.
- point: NSGA-II
  change: >-
    Ties in rank and crowding are broken by lot. S3's fresh episodes are drawn for each individual.
  reason: The first lets a population cross a plateau; the second is how training draws them.
- point: Calibration (R20)
  change: Its games always last 200 deaths, whatever a study sets, and a tie goes to the lower level.
  reason: The paper's 12.6 refers to games of that length.
- point: Paths (R14)
  change: >-
    On a map with fewer than two items, every node stands in for an item in training. In deathmatch
    the way to a health item is planned again when its waypoint goes out of sight, and after a death.
  reason: The first lets any map be used; the second is needed because other behaviours move the bot.
- point: Being damaged
  change: The first paper's sensor stays at 1 for 0.5 s after a wound, which is Pogamut's span for it.
  reason: Neither the paper nor the plan gives its length.
- point: The best of ten explorers (R13)
  change: >-
    Each of the ten runs ends at the stopping rule, and their champions are compared on 20 selection
    episodes that all ten share.
  reason: The plan does not say whose selection seeds count, and no claim reads these runs' curves.
- point: Positive controls
  change: >-
    Neither plan has them. A scripted tour, a scripted path follower and a shooter with constructed
    weights play the evolved bots' tasks. They get no verdict.
  reason: They tell what evolution did not find from what the simulator does not allow.
- point: D3b
  change: >-
    Its estimate and interval are those of D3 as a share of the study's gain from learning, so that
    its threshold is 0.25 in every study. It is “not run” where learning gains nothing.
  reason: The verdict is the plan's, and the estimates of different worlds can share one axis.
- point: Holm's adjustment
  change: The first plan's tests and the added ones are adjusted as two families.
  reason: Added analyses should not change the first plan's rows.
- point: The reading that a claim depends on
  change: >-
    It is the reading whose values explain the largest share of the variance between the worlds'
    estimates, after adjusting for its number of values. We also give the share of that variance
    that the runs' own noise would produce.
  reason: >-
    The plan does not say how the reading is picked. This rule was fixed before any world was run.
- point: The worlds' predictions
  change: >-
    The paper's statistic counts as missed if it lies outside the middle 95% of the worlds'. The
    paper's 32 games “notice” a contrast if Welch's test on two games a cell is significant at 5%.
  reason: The plan gives neither rule. Both were fixed before any world was run.
- point: The two-objective arm in the first paper's worlds
  change: It is played in the 8 worlds whose fights take the fewest decisions, and H6 is judged there.
  reason: >-
    From the main study's times we estimated the extended study at about 100 minutes on two cores
    with the arm in all 12 worlds, and at 85 minutes with it in 8. The budget is 90 minutes.
