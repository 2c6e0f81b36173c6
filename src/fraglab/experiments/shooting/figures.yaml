# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: vanhoorn_figure_8
  title: Pareto fronts of shooting
  function: figures.pareto_fronts
  tables: [shooting_fronts, shooting_training_fronts]
  caption: >-
    The last fronts: (a) by training scores, and (b) picked on
    selection seeds and scored on test episodes. Marks are the members of run 0. Half of all runs
    reach or beat each point of the line, 90% the band's near edge and 10% its far edge.
- name: shooting_learning
  title: Evolving shooting
  function: figures.curves
  tables: [shooting_curves]
  caption: >-
    The population's best in each objective: its training score, and the same controller on
    test episodes. Means over runs with 95% intervals.
- name: shooting_movement
  title: How the ends of a front move
  function: figures.movement
  tables: [shooting_fronts]
  caption: >-
    Each front's most damaging and most accurate member, picked on selection seeds and measured
    on test episodes. A line joins the two of one run; black marks are means with 95% intervals.
