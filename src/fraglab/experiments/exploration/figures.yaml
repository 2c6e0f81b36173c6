# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: exploration_curve_{map}
  maps: {trainingday: vanhoorn_figure_4, trite: vanhoorn_figure_5}
  title: Evolving exploration on {map}
  function: figures.curves
  tables: [exploration_curves]
  caption: >-
    Each generation's best in training: (a) its training fitness, and
    (b, c) its fitness and coverage on test episodes. Lines are means over runs, dark bands
    their 95% intervals, and light bands hold the middle 80% of runs. Fitness depends on the
    forget factor f, so only coverage compares across f. Curves end where the shortest run does.
- name: exploration_jump
  title: Coverage in every run
  function: figures.coverage_by_run
  tables: [exploration_curves]
  caption: >-
    Test coverage of each generation's best in training, at the lowest and the highest forget
    factor: one row a run, sorted by mean coverage. A sudden step along a row is a jump of the kind
    that the paper describes; a mean over runs hides it.
- name: exploration_champions
  title: The champion explorers
  function: figures.champions
  tables: [exploration_runs]
  caption: >-
    Coverage and wall hits of each run's champion on test episodes. Black marks are means with
    95% intervals.
- name: exploration_trajectories
  title: Where explorers go
  function: figures.trajectories
  tables: [exploration_runs]
  controllers: true
  caption: >-
    The first test episode of the best run and of the one three quarters down the ranking, by
    selection episodes, at the highest forget factor. Lines join the positions at successive
    decisions, from the ring onwards; dots are nodes.
