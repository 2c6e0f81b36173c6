# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: path_following_curve_{map}
  maps: {trainingday: vanhoorn_figure_6, trite: vanhoorn_figure_7}
  title: Evolving path following on {map}
  function: figures.curves
  tables: [path_following_curves]
  caption: >-
    Each generation's best in training: (a) its training fitness, and
    (b) its fitness on test episodes. Lines are means over runs, dark bands their 95%
    intervals, and light bands hold the middle 80% of runs.
- name: path_following_trajectories
  title: Where path followers go
  function: figures.trajectories
  tables: [path_following_runs]
  controllers: true
  caption: >-
    The first test episode of the best and of the median run, ranked on selection seeds, from
    the ring onwards. The marks are the items that the routes lead to.
