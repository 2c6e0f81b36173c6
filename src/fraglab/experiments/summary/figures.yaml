# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: claims
  title: The claims at a glance
  function: figures.claims
  tables: [claims]
  caption: >-
    Each judged claim with its verdict over all runs (the mark's colour and shape), and the share
    of single runs, or pairs of runs, that show what the paper saw (its position). Where a claim is
    not replicated but that share is high, one run could well have suggested it.
- name: validation
  title: How near the simulator comes to the published games
  function: figures.validation
  tables: [validation, sarsa_games]
  needs: published_length
  caption: >-
    The second paper's 5 random games and 32 learning games beside ours. A point is a game, and
    black marks are each statistic with its 95% interval. The opponents' skill is calibrated on
    (a) alone, so the other five panels are tests. A game is near random play if its kills minus
    deaths are under 50.
- name: train_test
  title: Training scores against test scores
  function: figures.train_test
  tables: [exploration_runs, path_following_runs, shooting_fronts, deathmatch_fronts]
  needs: evolution
  caption: >-
    One point a champion or front member. Below the diagonal, a controller did better on the
    few episodes that evolution chose it for than on fresh ones.
- name: sarsa_power
  title: What the paper's 32 games could have missed
  function: figures.power
  tables: [sarsa_analysis]
  caption: >-
    The chance that an analysis of variance of the published design, with the published spread
    within a cell, finds a true effect of γ or λ at the 5% level. The effect is the range of the
    four levels' means, with two of them midway, which is the hardest case. Marks show the
    ranges in our own games, if the study has any.
