# This folder's figures and formatted tables. report/catalogue.py explains the keys.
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
